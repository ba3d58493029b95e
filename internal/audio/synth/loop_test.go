package synth_test

import (
	"slices"
	"testing"

	"threeroads/internal/audio/synth"
)

func TestALoopsLastNoteRingsOnExactlyAsIfTheLapsWereWrittenOut(t *testing.T) {
	bell := &synth.Instrument{Release: 80}
	if err := bell.Finish(); err != nil {
		t.Fatal(err)
	}
	render := func(period float64, starts ...float64) []float32 {
		var notes []synth.Note
		for _, start := range starts {
			notes = append(notes, synth.Note{Instrument: bell, Start: start, Length: 30, Key: 57})
		}
		score, err := synth.Loop(notes, period)
		if err != nil {
			t.Fatal(err)
		}
		var player synth.Player
		player.Start(score, 1, 0)
		out := make([]float32, synth.SampleRate*6/10)
		player.Add(out)
		return out
	}
	looped := render(200, 0, 160)
	if slices.Max(looped) == 0 || !slices.Equal(looped, render(600, 0, 160, 200, 360, 400, 560)) {
		t.Error("three laps are silent, or differ from one that is three times as long")
	}
}
