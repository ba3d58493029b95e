package audio_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"threeroads/internal/alloctest"
	"threeroads/internal/audio"
)

// newBand knows the pieces "left" and "right", each a steady hum on that side with another for a
// chase, two more pieces, the ambience "left", and the nearly silent jingle "fanfare".
func newBand(t *testing.T) *audio.Mixer {
	t.Helper()
	// Each note is a whole number of cycles, and swells as the last fades.
	const left = "tempo = 120\nmeter = '2/4'\nform = 'A'\ngain = -43\nsections.A.chords = '- | - | - | - | - | - | - | -'\n" +
		"parts.tune = { instrument = 'hum', pan = -1, line = 'A2:4' }\nparts.chase = { instrument = 'hum', pan = -1, line = 'A2:4' }"
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	bank, err := audio.LoadBank(fstest.MapFS{
		"sounds/test.toml":            file("fanfare = { jingle = true, layers = [{ step = 500, gain = -60 }], gain = -60 }"),
		"music/instruments/test.toml": file("hum = { voices = [{ attack = 10, release = 10 }] }"),
		"music/pieces/left.toml":      file(left),
		"music/pieces/third.toml":     file(left),
		"music/pieces/fourth.toml":    file(left),
		"music/pieces/right.toml":     file(strings.ReplaceAll(left, "pan = -1", "pan = 1")),
		"music/ambience/left.toml":    file(left),
	})
	if err != nil {
		t.Fatal(err)
	}
	return audio.NewMixer(bank)
}

func setMood(t testing.TB, m *audio.Mixer, mood audio.Mood) {
	if err := m.SetMood(mood); err != nil {
		t.Fatal(err)
	}
}

// settle returns the left channel's peak once every fade to a mood is over.
func settle(t *testing.T, m *audio.Mixer, mood audio.Mood) float64 {
	setMood(t, m, mood)
	mix(m, 1900)
	return leftPeak(m, cycle)
}

func TestOnePieceCrossfadesIntoTheNext(t *testing.T) {
	m := newBand(t)
	wantHums(t, settle(t, m, audio.Mood{Music: "left"}), 1)
	setMood(t, m, audio.Mood{Music: "right"})
	mix(m, 550)
	if left, right := mix(m, cycle); min(peak(left), peak(right)) < 0.6*hum || max(peak(left), peak(right)) > 0.9*hum {
		t.Errorf("half way, the two peak at %v and %v", peak(left), peak(right))
	}
	wantHums(t, settle(t, m, audio.Mood{Music: "right"}), 0)
}

func TestHurryingThroughScenesNeitherClicksNorLosesTheLastPiece(t *testing.T) {
	m := newBand(t)
	settle(t, m, audio.Mood{Music: "left"})
	var heard []float64
	for _, name := range []string{"third", "fourth", "right", "", "left", "right"} {
		setMood(t, m, audio.Mood{Music: name})
		left, _ := mix(m, 302)
		heard = append(heard, left...)
	}
	if jump := steepest(heard); jump > hum/10 {
		t.Errorf("the wave jumps by %.2f hums", jump/hum)
	}
	mix(m, 2400)
	_, right := mix(m, cycle)
	wantHums(t, peak(right), 1)
}

func TestAChaseAddsItsPartAndAMenuHushesAll(t *testing.T) {
	m := newBand(t)
	wantHums(t, settle(t, m, audio.Mood{Music: "left", Chase: true}), 2)
	wantHums(t, settle(t, m, audio.Mood{Music: "left"}), 1)
	wantHums(t, settle(t, m, audio.Mood{Music: "left", Hushed: true}), 0.35)
}

func TestMusicDucksUnderAJingleAndComesBack(t *testing.T) {
	m := newBand(t)
	settle(t, m, audio.Mood{Music: "left"})
	m.Play("fanfare", 1, 0)
	mix(m, 200)
	wantHums(t, leftPeak(m, cycle), 0.12)
	mix(m, 1200)
	wantHums(t, leftPeak(m, cycle), 1)
}

func TestMusicHasItsOwnVolumeAndAmbienceGoesWithEffects(t *testing.T) {
	m := newBand(t)
	m.SetVolumes(1, 0.5, 1)
	wantHums(t, settle(t, m, audio.Mood{Music: "left"}), 0.25)
	wantHums(t, settle(t, m, audio.Mood{Ambience: "left"}), 1)
	m.SetVolumes(1, 1, 0)
	wantHums(t, settle(t, m, audio.Mood{Music: "left", Ambience: "left"}), 1)
}

func TestChangingTheMusicAllocatesNothing(t *testing.T) {
	m, samples := audio.NewMixer(shippedBank(t)), make([]int16, 4096)
	allocations := alloctest.Count(10, func() {
		for _, name := range []string{"town", "boss"} {
			setMood(t, m, audio.Mood{Music: name, Ambience: "rain", Chase: true})
			m.Mix(samples)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestAnUnknownSongIsNamed(t *testing.T) {
	if err := newBand(t).SetMood(audio.Mood{Ambience: "snow"}); err == nil || !strings.Contains(err.Error(), `"snow"`) {
		t.Errorf("got %v", err)
	}
}
