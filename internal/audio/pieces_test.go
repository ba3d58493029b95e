package audio_test

import (
	"maps"
	"math"
	"slices"
	"testing"

	"threeroads/internal/audio"
	"threeroads/internal/audio/song"
)

func readAll(t *testing.T, shelf song.Shelf) map[string]*song.Song {
	t.Helper()
	songs := map[string]*song.Song{}
	for name := range shelf {
		var err error
		if songs[name], err = shelf.Song(name); err != nil {
			t.Fatal(err)
		}
	}
	return songs
}

// meanLevel is in decibels of full scale.
func meanLevel(samples []float64) float64 {
	var sum float64
	for _, sample := range samples {
		sum += sample * sample
	}
	return 10 * math.Log10(sum/float64(len(samples)))
}

// sharpest is the greatest change of slope. A click shows in it even under a loud low note.
func sharpest(samples []float64) (bend float64) {
	for i := 2; i < len(samples); i++ {
		bend = max(bend, math.Abs(samples[i]-2*samples[i-1]+samples[i-2]))
	}
	return bend
}

// renderLap plays a song through and on over its seam, and fails it for any flaw. It returns the mean level of a lap.
func renderLap(t *testing.T, bank *audio.Bank, mood audio.Mood, seconds float64) float64 {
	t.Helper()
	const second, near = audio.SampleRate, 3
	m := audio.NewMixer(bank)
	setMood(t, m, mood)
	left, right := mix(m, int(seconds*1000)+2000)
	seam := int(seconds * second)
	level, top := (meanLevel(left[2*second:])+meanLevel(right[2*second:]))/2, max(peak(left), peak(right))
	t.Logf("%.0f s, %.1f dB, peak %.2f", seconds, level, top)
	if top > 0.6 {
		t.Errorf("it peaks at %.2f, which leaves effects no room under the limiter", top)
	}
	// The notes that start at the seam have hardly risen yet, so a sharp corner here is a cut.
	if jump, usual := sharpest(left[seam-near:seam+near]), sharpest(left[seam-second/200:seam-near]); jump > 1.5*usual+0.001 {
		t.Errorf("the wave bends by %.4f at the seam, and by at most %.4f before it", jump, usual)
	}
	for at := second; at+second <= len(left); at += second {
		if now := meanLevel(left[at : at+second]); now < level-10 || now > level+7 {
			t.Errorf("second %d is at %.1f dB, far from the whole's %.1f", at/second, now, level)
		}
	}
	return level
}

func TestEveryPieceLoopsCleanlyAtOneLoudness(t *testing.T) {
	const wanted, leeway = -25.0, 1.0
	bank := shippedBank(t)
	for name, piece := range readAll(t, bank.Pieces()) {
		t.Run(name, func(t *testing.T) {
			// A chase is the loudest that a piece gets.
			if level := renderLap(t, bank, audio.Mood{Music: name, Chase: true}, piece.Seconds); math.Abs(level-wanted) > leeway {
				t.Errorf("it is at %.1f dB, not %v", level, wanted)
			}
		})
	}
}

func TestEveryAmbienceLoopsCleanlyUnderTheMusic(t *testing.T) {
	bank := shippedBank(t)
	for name, ambience := range readAll(t, bank.Ambiences()) {
		t.Run(name, func(t *testing.T) {
			if level := renderLap(t, bank, audio.Mood{Ambience: name}, ambience.Seconds); level < -46 || level > -38 {
				t.Errorf("it is at %.1f dB, outside -46 to -38", level)
			}
		})
	}
}

func notesOf(piece *song.Song, name string) []song.Note {
	for _, part := range piece.Parts {
		if part.Name == name {
			return part.Notes
		}
	}
	return nil
}

func TestEveryPieceLastsAMinuteAndHasFourParts(t *testing.T) {
	pieces := readAll(t, shippedBank(t).Pieces())
	if len(pieces) < 9 {
		t.Errorf("the only pieces are %v", slices.Sorted(maps.Keys(pieces)))
	}
	for name, piece := range pieces {
		if piece.Seconds < 60 {
			t.Errorf("%s lasts %.0f s", name, piece.Seconds)
		}
		for _, part := range []string{"melody", "harmony", "bass", "drums"} {
			if count := len(notesOf(piece, part)); count < 30 {
				t.Errorf("%s has %d notes of %s", name, count, part)
			}
		}
	}
}

func TestTheTownsPieceIsAnOrnamentedSixEightOverAnUnbrokenDrone(t *testing.T) {
	town := readAll(t, shippedBank(t).Pieces())["town"]
	melody, drone := notesOf(town, "melody"), notesOf(town, "drone")
	if town.Meter != "6/8" || !slices.ContainsFunc(melody, func(n song.Note) bool { return n.Grace != 0 }) {
		t.Errorf("it is in %s, or has no grace notes", town.Meter)
	}
	end := 0
	for _, n := range drone {
		if n.Start > end || (n.Key-drone[0].Key)%12 != 0 {
			t.Fatalf("the drone breaks or moves at tick %d", end)
		}
		end = n.Start + n.Length
	}
	if last := melody[len(melody)-1]; end < last.Start+last.Length {
		t.Errorf("the drone stops at tick %d, before the tune", end)
	}
}

func TestEveryPieceRecallsTheThreeBells(t *testing.T) {
	for name, piece := range readAll(t, shippedBank(t).Pieces()) {
		tune, found := notesOf(piece, "melody"), false
		for i := 2; i < len(tune); i++ {
			found = found || tune[i-1].Key-tune[i-2].Key == 7 && tune[i].Key-tune[i-1].Key == -2
		}
		if !found {
			t.Errorf("the melody of %s never goes up a fifth and down a step", name)
		}
	}
}

// A passing note may rub against its neighbour, but not for longer than a step.
func TestNoTwoNotesAreHeldASemitoneOrAMinorNinthApart(t *testing.T) {
	for name, piece := range readAll(t, shippedBank(t).Pieces()) {
		var notes []song.Note
		for _, part := range piece.Parts {
			notes = append(notes, part.Notes...)
		}
		notes = slices.DeleteFunc(notes, func(n song.Note) bool { return !n.Pitched() || n.Length <= song.StepTicks })
		for _, low := range notes {
			for _, high := range notes {
				from, to := max(low.Start, high.Start), min(low.Start+low.Length, high.Start+high.Length)
				if gap := high.Key - low.Key; gap > 0 && gap%12 == 1 && to-from > song.StepTicks {
					t.Errorf("%s: keys %d and %d clash at step %d", name, low.Key, high.Key, from/song.StepTicks)
				}
			}
		}
	}
}

// BenchmarkMusicSecond mixes a second of the fullest piece, with ambience.
func BenchmarkMusicSecond(b *testing.B) {
	m, second := audio.NewMixer(shippedBank(b)), make([]int16, 2*audio.SampleRate)
	setMood(b, m, audio.Mood{Music: "procession", Ambience: "rain", Chase: true})
	for b.Loop() {
		m.Mix(second)
	}
}

// BenchmarkLaunch is all that the title screen waits for.
func BenchmarkLaunch(b *testing.B) {
	for b.Loop() {
		setMood(b, audio.NewMixer(shippedBank(b)), audio.Mood{Music: "title"})
	}
}
