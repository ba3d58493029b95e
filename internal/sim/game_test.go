package sim_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/rng"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/stats"
)

func eachLevel(t *testing.T, test func(*testing.T, *level.Level)) {
	levels, err := level.List()
	if err != nil || len(levels) == 0 {
		t.Fatalf("%d levels: %v", len(levels), err)
	}
	for _, lvl := range levels {
		t.Run(string(lvl.World)+"/"+lvl.ID, func(t *testing.T) { test(t, lvl) })
	}
}

// mashed plays random buttons, and sums the hashes along the way.
func mashed(run simtest.Run, seed uint64, ticks int) (sum uint64) {
	mash := simtest.Mash(seed)
	for tick := range ticks {
		if run.Step(mash()); tick%25 == 0 {
			sum += run.Hash()
		}
	}
	return sum + run.Hash()
}

func TestTheSameSetupAndCommandsGiveTheSameWorld(t *testing.T) {
	eachLevel(t, func(t *testing.T, lvl *level.Level) {
		play := func(seed, buttons uint64) uint64 {
			return mashed(simtest.New(t, sim.Setup{Level: lvl, Seed: seed, Players: 2}), buttons, 1500)
		}
		first := play(1, 1)
		if play(1, 1) != first || play(2, 1) == first || play(1, 2) == first {
			t.Error("the hash does not follow from the seed and the commands")
		}
	})
}

func TestARestoredGamePlaysOnAsIfNothingHadHappened(t *testing.T) {
	eachLevel(t, func(t *testing.T, lvl *level.Level) {
		straight, rewound := simtest.New(t, sim.Setup{Level: lvl}), simtest.New(t, sim.Setup{Level: lvl})
		var snapshot sim.Snapshot
		for leg := range uint64(8) {
			rewound.Save(&snapshot)
			mashed(rewound, 100+leg, 400)
			rewound.Restore(&snapshot)
			if mashed(rewound, leg, 150) != mashed(straight, leg, 150) {
				t.Fatalf("the games part on leg %d", leg)
			}
		}
	})
}

func TestASetupWithTooManyPlayersIsRefused(t *testing.T) {
	lvl := leveltest.New(t, level.Dungeon, simtest.Room(4, 4), leveltest.At("start", 1, 1))
	if _, err := sim.New(sim.Setup{Level: lvl, Players: 3}); err == nil || !strings.Contains(err.Error(), "1 to 2 players, not 3") {
		t.Errorf("got %v", err)
	}
}

// A replay brings its own stats, so no edit of them may crash or hang the game.
func TestEditedStatsAreRefusedOrPlayed(t *testing.T) {
	values := regexp.MustCompile(`\b\d+(\.\d+)?\b|"\w+"`)
	eachLevel(t, func(t *testing.T, lvl *level.Level) {
		shipped := simtest.New(t, sim.Setup{Level: lvl}).Setup.Stats.Files
		words := values.FindAllString(shipped[0].Text+shipped[1].Text, -1)
		words = slices.DeleteFunc(words, func(word string) bool { return word[0] != '"' })
		played := 0
		for seed := range uint64(24) {
			random, files := rng.Stream(seed), slices.Clone(shipped)
			files[1].Text = values.ReplaceAllStringFunc(files[1].Text, func(value string) string {
				switch {
				case value[0] == '"' && random.Below(len(words)) == 0:
					return words[random.Below(len(words))]
				case value[0] != '"' && random.Below(12) == 0:
					return []string{"0", "0", "1", "16"}[random.Below(4)]
				}
				return value
			})
			table, err := stats.Parse(files...)
			if err != nil {
				continue
			}
			if game, err := sim.New(sim.Setup{Level: lvl, Stats: table}); err == nil {
				mashed(simtest.Run{Game: game}, seed, 400)
				played++
			}
		}
		if played == 0 {
			t.Error("every edit was refused, so none was played")
		}
	})
}
