package synth_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/audio/synth"
)

func render(t rapid.TB, layer synth.Layer, chunk int) []float32 {
	t.Helper()
	score, err := synth.Compose([]synth.Layer{layer}, 0)
	if err != nil {
		t.Fatal(err)
	}
	var player synth.Player
	player.Start(score, 1, 7)
	out := make([]float32, player.Remaining())
	for part := range slices.Chunk(out, chunk) {
		player.Add(part)
	}
	return out
}

func cycles(samples []float32) (count float64) {
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			count++
		}
	}
	return count
}

func peak(samples []float32) float32 { return max(slices.Max(samples), -slices.Min(samples)) }

func TestNotesAreInTuneOnEveryPitchedWave(t *testing.T) {
	for _, wave := range []synth.Wave{synth.Sine, synth.Triangle, synth.Pulse, synth.Saw} {
		for notes, hertz := range map[string]float64{"A4": 440, "C4": 261.6, "F#5": 740, "Bb2": 116.5} {
			second := render(t, synth.Layer{Instrument: synth.Instrument{Wave: wave}, Notes: notes, Step: 1000}, 256)[:synth.SampleRate]
			if got := cycles(second); math.Abs(got-hertz) > 1.5 {
				t.Errorf("%s on a %s is %v Hz, want %v", notes, wave, got, hertz)
			}
		}
	}
}

func TestASlideOfTwelveSemitonesEndsAnOctaveUp(t *testing.T) {
	out := render(t, synth.Layer{Instrument: synth.Instrument{Slide: 12, Glide: 500}, Step: 1000}, 256)
	if got := cycles(out[synth.SampleRate/2 : synth.SampleRate]); math.Abs(got-440) > 1.5 {
		t.Errorf("%v cycles in half a second, want 440", got)
	}
}

func TestRestsAreSilentAndAnEchoIsQuieter(t *testing.T) {
	layer := synth.Layer{Notes: "-:2 A4", Step: 50}
	layer.Echo.Delay, layer.Echo.Gain, layer.Echo.Count = 100, -20, 1
	out := render(t, layer, 256)
	const tenth = synth.SampleRate / 10
	rest, note, echo := peak(out[:tenth]), peak(out[tenth:2*tenth]), peak(out[2*tenth:])
	if rest != 0 || note < 0.99 || math.Abs(float64(echo)-0.1) > 0.01 {
		t.Errorf("peaks of %v, %v and %v, want 0, 1 and 0.1", rest, note, echo)
	}
}

func TestEachFilterKeepsItsOwnPartOfTheSpectrum(t *testing.T) {
	for filter, kept := range map[synth.Filter]string{synth.LowPass: "A1", synth.BandPass: "A4", synth.HighPass: "A7"} {
		for _, notes := range []string{"A1", "A4", "A7"} {
			instrument := synth.Instrument{Filter: filter, Cutoff: []float64{440}}
			if got := peak(render(t, synth.Layer{Instrument: instrument, Notes: notes, Step: 100}, 256)); (got > 0.9) != (notes == kept) {
				t.Errorf("%s comes through a %s filter at %v", notes, filter, got)
			}
		}
	}
}

func TestAnyInstrumentIsStableAndTheSameAtAnyBufferSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layer := synth.Layer{Notes: "C0 B9+E4 - A4:0.3", Step: rapid.Float64Range(1, 20).Draw(t, "step"), Instrument: synth.Instrument{
			Wave:      rapid.SampledFrom([]synth.Wave{synth.Sine, synth.Triangle, synth.Pulse, synth.Saw, synth.Noise, synth.Crunch}).Draw(t, "wave"),
			Slide:     rapid.Float64Range(-96, 96).Draw(t, "slide"),
			Decay:     rapid.Float64Range(0, 100).Draw(t, "decay"),
			Filter:    rapid.SampledFrom([]synth.Filter{synth.LowPass, synth.BandPass, synth.HighPass}).Draw(t, "filter"),
			Cutoff:    rapid.SliceOfN(rapid.Float64Range(20, 20000), 1, 2).Draw(t, "cutoff"),
			Resonance: rapid.Float64Range(0.1, 30).Draw(t, "resonance"),
		}}
		whole, split := render(t, layer, 1<<20), render(t, layer, rapid.IntRange(1, 300).Draw(t, "chunk"))
		if !slices.Equal(whole, split) || peak(whole) > 200 { // a NaN is unequal to itself
			t.Fatalf("the renderings differ, or blew up to %v", peak(whole))
		}
	})
}
