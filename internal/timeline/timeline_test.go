package timeline

import (
	"math"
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
		tick, budget := rapid.IntRange(-50, ticks+50).Draw(t, "tick"), rapid.IntRange(1, 50_000).Draw(t, "budget")
		line.Scout(budget)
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
	line.Seek(0, 0)
	if line.Seek(100, 3*line.game.Effort()) || line.Now() != 3 {
		t.Errorf("at tick %d, want to be on the way at 3", line.Now())
	}
}

func TestOnceTheScoutHasBeenThroughNoTickIsFarToSeek(t *testing.T) {
	const ticks = 2 * milestones * markEvery
	played, hashes := mashed(t, ticks)
	played.Seek(0, 0)
	line := New(played.game, played.commands)
	line.Scout(math.MaxInt)
	if line.Seek(ticks, 0); line.Now() < ticks-ticks/milestones || line.game.Hash() != hashes[line.Now()] {
		t.Errorf("a seek with no effort reaches tick %d of %d, with hash %x", line.Now(), ticks, line.game.Hash())
	}
}
