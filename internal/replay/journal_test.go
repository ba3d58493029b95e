package replay

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"threeroads/internal/alloctest"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/rng"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// journalOf returns the file that play leaves.
func journalOf(t testing.TB, play func(*Journal)) string {
	path := filepath.Join(t.TempDir(), "run.replay")
	journal := NewJournal(path)
	play(journal)
	must(t, journal.Close())
	return path
}

func emptyRoom(t testing.TB) *sim.Game {
	return simtest.New(t, sim.Setup{Level: leveltest.New(t, level.Dungeon, simtest.Room(14, 10), leveltest.At("start", 2, 2))}).Game
}

func walk(journal *Journal, game *sim.Game, ticks int) {
	for range ticks {
		journal.Step(game, command.Set{command.Right}, game.Step)
	}
}

func TestAJournalLoadsAsTheReplayThatWasRecordedThroughRewindsLossesAndJoining(t *testing.T) {
	orders := []command.Command{command.Partner, command.Resume, command.Resume}
	for i, world := range level.AllWorlds() {
		lvl, err := level.Shipped(world, "")
		must(t, err)
		game := simtest.New(t, sim.Setup{Level: lvl, Seed: 3}).Game
		recorder, mash, random := NewRecorder(game), simtest.Mash(uint64(i)), rng.Stream(i)
		recorder.AllowRewind(true)
		loaded, err := Load(journalOf(t, func(journal *Journal) {
			for range 2000 {
				if random.Below(300) == 0 {
					recorder.Rewind(1 + random.Below(100))
				}
				commands := mash()
				if random.Below(40) == 0 {
					commands[0] |= orders[random.Below(len(orders))]
				}
				journal.Step(game, commands, recorder.Step)
			}
		}))
		must(t, err)
		must(t, loaded.Verify())
		if want := recorder.Replay(); !want.Rewound || loaded.Result != want.Result || !bytes.Equal(loaded.track, want.track) {
			t.Errorf("%s: the journal ends %+v, and the recording %+v", world, loaded.Result, want.Result)
		}
	}
}

// trap is a fault in the rules: it panics when the hero attacks.
type trap struct{}

func (trap) Time(system func(*systems.World), w *systems.World) {
	if system(w); w.Commands[0].Has(command.Attack) {
		panic("sprung")
	}
}

func panics(work func()) (did bool) {
	defer func() { did = recover() != nil }()
	work()
	return false
}

func TestVerifyingAJournalMeetsTheCrashInTheRulesAgain(t *testing.T) {
	for name, ticks := range map[string]int{"on the first tick": 0, "later": 100, "after the outcome": 3000} {
		lvl, err := level.Shipped(level.Runner, "")
		must(t, err)
		game := simtest.New(t, sim.Setup{Level: lvl}).Game
		game.Timer = trap{}
		loaded, err := Load(journalOf(t, func(journal *Journal) {
			for range ticks {
				journal.Step(game, command.Set{command.Jump}, game.Step)
			}
			if game.Over() != (ticks == 3000) || !panics(func() { journal.Step(game, command.Set{command.Attack}, game.Step) }) {
				t.Fatalf("%s: the crash did not come as planned", name)
			}
		}))
		must(t, err)
		must(t, loaded.Verify()) // under rules that have been mended

		again, err := loaded.Play()
		must(t, err)
		again.Game.Timer = trap{}
		if !panics(func() { _ = loaded.verify(again) }) || again.Game.Hash() != game.Hash() {
			t.Errorf("%s: the replay does not come to the same crash", name)
		}
	}
}

func TestAJournalHoldsOnlyTheLatestRun(t *testing.T) {
	loaded, err := Load(journalOf(t, func(journal *Journal) {
		first := emptyRoom(t)
		walk(journal, first, 50)
		walk(journal, emptyRoom(t), 7)
		walk(journal, first, 1) // its beginning has gone
	}))
	must(t, err)
	if loaded.Result.Ticks != 7 {
		t.Errorf("it lasts %d ticks", loaded.Result.Ticks)
	}
}

func TestAJournalThatCannotBeWrittenStopsNoTickAndSaysSo(t *testing.T) {
	journal, game := NewJournal(filepath.Join(t.TempDir(), "absent", "run.replay")), emptyRoom(t)
	walk(journal, game, 5)
	if err := journal.Close(); err == nil || !strings.Contains(err.Error(), "absent") || game.Result().Ticks != 5 {
		t.Errorf("after %d ticks: %v", game.Result().Ticks, err)
	}
}

func TestNotingATickAllocatesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.replay")
	journal, game := NewJournal(path), emptyRoom(t)
	walk(journal, game, 1)
	for r, err := Load(path); err != nil || r.Result.Ticks == 0; r, err = Load(path) {
		time.Sleep(time.Millisecond) // until its goroutine has begun the file, which does allocate
	}
	if made := alloctest.Count(200, func() { walk(journal, game, 1) }); made != 0 {
		t.Errorf("%d allocations", made)
	}
	must(t, journal.Close())
}

func FuzzJournal(f *testing.F) {
	data, err := os.ReadFile(journalOf(f, func(journal *Journal) { walk(journal, emptyRoom(f), 20) }))
	must(f, err)
	for _, cut := range []int{0, 1, 12, len(data) - 20} {
		f.Add(data[:len(data)-cut])
	}
	f.Add(append(data, 1, 0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0))
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := decodeJournal(data); err == nil {
			must(t, check(encoded(t, r)))
		}
	})
}
