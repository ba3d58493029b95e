package timeline

import (
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
)

// mashed returns a timeline at its end, and the game's hash on each tick.
func mashed(t *testing.T, ticks int) (*Timeline, []uint64) {
	t.Helper()
	run := simtest.Start(t, level.Dungeon, simtest.Room(20, 12), leveltest.At("start", 3, 3), leveltest.At("rat", 9, 6), leveltest.At("pot", 5, 5))
	commands, mash := make([]command.Set, ticks), simtest.Mash(1)
	for i := range commands {
		commands[i] = mash()
	}
	line, hashes := New(run.Game, commands), []uint64{run.Hash()}
	for line.Step() {
		hashes = append(hashes, run.Hash())
	}
	return line, hashes
}

func TestSeekingAnywhereGivesTheWorldThatPlayingThereGave(t *testing.T) {
	const ticks = 3 * maxMarks * markEvery / 2
	line, hashes := mashed(t, ticks)
	rapid.Check(t, func(t *rapid.T) {
		tick, budget := rapid.IntRange(-50, ticks+50).Draw(t, "tick"), rapid.IntRange(1, 500).Draw(t, "budget")
		for arrived := false; !arrived; {
			arrived = line.Seek(tick, budget)
		}
		if want := min(max(tick, 0), ticks); line.Now() != want || line.game.Hash() != hashes[want] {
			t.Fatalf("at tick %d with hash %x, want %d and %x", line.Now(), line.game.Hash(), want, hashes[want])
		}
	})
}

func TestALongRunKeepsFewSnapshotsYetGoesBackCheaply(t *testing.T) {
	const ticks = 10 * maxMarks * markEvery
	line, _ := mashed(t, ticks)
	if len(line.marks) > maxMarks {
		t.Errorf("%d snapshots, want at most %d", len(line.marks), maxMarks)
	}
	for back := 1; back <= ticks; back += back/8 + 1 {
		if cost := ticks - back - line.marks.before(ticks-back).tick; cost > markEvery+back/3 {
			t.Errorf("going back %d ticks plays %d", back, cost)
		}
	}
}

func TestSeekingPlaysNoMoreThanItsBudget(t *testing.T) {
	line, _ := mashed(t, markEvery-1)
	if line.Seek(100, 30) || line.Now() != 30 {
		t.Errorf("at tick %d, want to be on the way at 30", line.Now())
	}
}
