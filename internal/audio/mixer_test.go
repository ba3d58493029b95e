package audio_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"threeroads/internal/alloctest"
	"threeroads/internal/audio"
)

func bankOf(source string) (*audio.Bank, error) {
	return audio.LoadBank(fstest.MapFS{"sounds/test.toml": {Data: []byte(source)}})
}

// newMixer knows "0" to "29", each a second of quiet hum, and "loud".
func newMixer(t testing.TB) *audio.Mixer {
	t.Helper()
	source := "loud = { vary = 2, layers = [{ notes = 'A2', step = 1000, gain = 12 }] }\n"
	for i := range 30 {
		source += strconv.Itoa(i) + " = { layers = [{ notes = 'A2', step = 1000, gain = -40 }] }\n"
	}
	bank, err := bankOf(source)
	if err != nil {
		t.Fatal(err)
	}
	return audio.NewMixer(bank)
}

// mix returns the next milliseconds of each channel, where 1 is full scale.
func mix(m *audio.Mixer, milliseconds int) (left, right []float64) {
	samples := slices.Repeat([]int16{math.MaxInt16}, 2*milliseconds*audio.SampleRate/1000)
	m.Mix(samples)
	left, right = make([]float64, len(samples)/2), make([]float64, len(samples)/2)
	for i := range left {
		left[i], right[i] = float64(samples[2*i])/math.MaxInt16, float64(samples[2*i+1])/math.MaxInt16
	}
	return left, right
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

func leftPeak(m *audio.Mixer, milliseconds int) float64 {
	left, _ := mix(m, milliseconds)
	return peak(left)
}

func steepest(samples []float64) (jump float64) {
	for i := 1; i < len(samples); i++ {
		jump = max(jump, math.Abs(samples[i]-samples[i-1]))
	}
	return jump
}

const (
	hum   = 0.01 // the peak of one hum
	cycle = 100  // ms: a whole number of its cycles, so that copies add up in phase
)

func wantHums(t *testing.T, got, count float64) {
	t.Helper()
	if math.Abs(got-count*hum) > hum/10 {
		t.Errorf("the peak is that of %.2f hums, want %v", got/hum, count)
	}
}

func TestNothingButAKnownEffectAtSomeVolumeMakesASound(t *testing.T) {
	m := newMixer(t)
	m.Play("unknown", 1, 0)
	m.Play("loud", float32(math.NaN()), 0)
	m.Play("loud", -1, 0)
	wantHums(t, leftPeak(m, cycle), 0)
}

func TestPanMovesASoundWithoutChangingItsPower(t *testing.T) {
	m := newMixer(t)
	m.Play("0", 1, -1)
	left, right := mix(m, cycle)
	wantHums(t, peak(left), math.Sqrt2)
	wantHums(t, peak(right), 0)
}

func TestRequestsForOneEffectTogetherPlayOnceAtTheLoudest(t *testing.T) {
	m := newMixer(t)
	for _, volume := range []float32{0.2, 1, 0.5} {
		m.Play("0", volume, 0)
	}
	wantHums(t, leftPeak(m, cycle), 1)
}

func TestOnlyFourCopiesOfAnEffectPlayAndStealingDoesNotClick(t *testing.T) {
	m := newMixer(t)
	var heard []float64
	for range 8 {
		m.Play("0", 1, 0)
		left, _ := mix(m, cycle)
		heard = append(heard, left...)
	}
	wantHums(t, leftPeak(m, cycle), 4)

	mix(m, 2) // to a crest, where a cut would be loudest
	m.Play("0", 1, 0)
	left, _ := mix(m, cycle)
	before := left[:1]
	if jump := max(steepest(heard), steepest(left)); jump > hum/5 {
		t.Errorf("the wave jumps by %.2f hums", jump/hum)
	}
	if peak(before) < 3.7*hum {
		t.Errorf("the crest of four hums fell at once to %.2f", peak(before)/hum)
	}
}

func TestOnlySixteenEffectsPlayAtOnce(t *testing.T) {
	m := newMixer(t)
	for i := range 30 {
		m.Play(strconv.Itoa(i), 1, 0)
	}
	mix(m, cycle)
	wantHums(t, leftPeak(m, cycle), 16)
}

func TestTheLimiterHoldsALoudMixAndThenLetsGo(t *testing.T) {
	m := newMixer(t)
	m.Play("loud", 1, 1)
	if _, right := mix(m, 1100); peak(right) > 0.9001 || peak(right) < 0.89 || steepest(right) > 0.1 {
		t.Errorf("the peak is %v and the steepest step %v", peak(right), steepest(right))
	}
	mix(m, 600)
	m.Play("0", 1, 0)
	wantHums(t, leftPeak(m, cycle), 1)
}

func TestVolumeChangesGlideAndAMutedStartIsSilent(t *testing.T) {
	m := newMixer(t)
	m.SetVolumes(0, 1, 1)
	m.Play("loud", 1, 0)
	wantHums(t, leftPeak(m, 302), 0)
	m.SetVolumes(1, 1, 0.5)
	if left, _ := mix(m, 200); math.Abs(left[0]) > 0.01 || math.Abs(peak(left)-0.9/4) > 0.01 {
		t.Errorf("it starts at %v and peaks at %v", left[0], peak(left))
	}
}

func TestAnEffectThatVariesDiffersEachTime(t *testing.T) {
	m := newMixer(t)
	m.Play("loud", 0.1, 0)
	first, _ := mix(m, 1100)
	m.Play("loud", 0.1, 0)
	if second, _ := mix(m, 1100); slices.Equal(first, second) {
		t.Error("it played the same twice")
	}
}

func TestPlayingAndMixingAllocateNothing(t *testing.T) {
	m, samples := newMixer(t), make([]int16, 1024)
	if allocations := alloctest.Count(50, func() { m.Play("loud", 1, 0); m.Mix(samples) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestNoRequestIsLostWhileAnotherGoroutineMixes(t *testing.T) {
	m := newMixer(t)
	var game sync.WaitGroup
	for i := range 10 {
		game.Go(func() {
			m.SetVolumes(1, 1, 1)
			m.Play(strconv.Itoa(i), 1, 0)
		})
	}
	for range 4 {
		mix(m, cycle)
	}
	game.Wait()
	wantHums(t, leftPeak(m, cycle), 10)
}

func TestMistakesInAnEffectAreNamed(t *testing.T) {
	for layer, want := range map[string]string{
		"step = 9, wave = 'sqaure'":           `wave "sqaure"`,
		"step = 9, atack = 3":                 "atack",
		"step = 9, attack = 0.1":              "attack is 0.1",
		"step = 9, notes = 'C4 H4'":           `note "H4"`,
		"step = 9, notes = 'C4:0'":            `note "C4:0"`,
		"step = 9, filter = 'low'":            "cutoffs",
		"step = 9, notes = '-'":               "no notes",
		"step = nan":                          "step is NaN",
		"wave = 'saw'":                        "step is 0",
		"step = 9, echo = { count = 24 }":     "more than 24 notes",
		"step = 9, wave='saw', fm={depth=1} ": "fm needs a sine",
	} {
		_, err := bankOf("beep = { layers = [{ " + layer + " }] }")
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "sounds/test.toml") {
			t.Errorf("%s: got %v, want %s", layer, err, want)
		}
	}
}
