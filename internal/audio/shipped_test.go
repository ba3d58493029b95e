package audio_test

import (
	"math"
	"testing"

	"threeroads/internal/audio"
	"threeroads/resources"
)

func shippedBank(t testing.TB) *audio.Bank {
	t.Helper()
	bank, err := audio.LoadBank(resources.Sounds)
	if err != nil || !bank.Has("coin") {
		t.Fatalf("the shipped effects did not load: %v", err)
	}
	return bank
}

// loudness returns the mean power of the loudest 100 ms, in decibels of full scale.
func loudness(samples []float64) float64 {
	const window = audio.SampleRate / 10
	var sum, most float64
	for i, sample := range samples {
		sum += sample * sample
		if i >= window {
			sum -= samples[i-window] * samples[i-window]
		}
		most = max(most, sum)
	}
	return 10 * math.Log10(most/window)
}

func TestShippedEffectsAreCleanAndEvenlyLoud(t *testing.T) {
	bank := shippedBank(t)
	for _, name := range bank.Names() {
		m := audio.NewMixer(bank)
		m.Play(name, 1, 0)
		samples, _ := mix(m, 4000)
		end, sum := 0, 0.0
		for i, sample := range samples {
			if sum += sample; sample != 0 {
				end = i + 1
			}
		}
		level, top := loudness(samples[:end]), peak(samples[:end])
		t.Logf("%-12s %5.1f dB, peak %.2f, %d ms", name, level, top, end*1000/audio.SampleRate)
		switch {
		case level < -33 || level > -15:
			t.Errorf("%s is at %.1f dB, outside -33 to -15", name, level)
		case top > 0.8:
			t.Errorf("%s peaks at %.2f, where the limiter may bend it", name, top)
		case peak(samples[:3]) > 0.02 || peak(samples[end-10:end]) > 0.002:
			t.Errorf("%s clicks as it starts or ends, or lasts over four seconds", name)
		case math.Abs(sum)/float64(end) > 0.01:
			t.Errorf("%s is off centre by %.3f, which thumps", name, sum/float64(end))
		}
	}
}

// BenchmarkBusySecond mixes a second in which an effect starts on every tick.
func BenchmarkBusySecond(b *testing.B) {
	bank := shippedBank(b)
	m, names, tick := audio.NewMixer(bank), bank.Names(), make([]int16, 2*audio.SampleRate/60)
	for b.Loop() {
		for i := range 60 {
			m.Play(names[i%len(names)], 1, 0)
			m.Mix(tick)
		}
	}
}
