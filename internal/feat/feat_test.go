package feat

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/stats"
	"threeroads/resources"
	"threeroads/systems"
)

type ledger struct{ counts, mosts map[string]int }

func newLedger() ledger                    { return ledger{map[string]int{}, map[string]int{}} }
func (l ledger) Add(name string, by int)   { l.counts[name] += by }
func (l ledger) Count(name string) int     { return l.counts[name] }
func (l ledger) Raise(name string, to int) { l.mosts[name] = max(l.mosts[name], to) }
func (l ledger) Most(name string) int      { return l.mosts[name] }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func named(feats []*Feat, name string) *Feat {
	return feats[slices.IndexFunc(feats, func(f *Feat) bool { return f.Name == name })]
}

// scene is a run in which a test says what happens.
type scene struct {
	simtest.Run
	tracker *Tracker
	earned  []string
}

func newScene(t *testing.T, world level.World, kept ledger, fair bool) *scene {
	t.Helper()
	s := &scene{Run: simtest.New(t, sim.Setup{Level: must(level.Shipped(world, ""))})}
	s.tracker = must(Load(resources.Feats)).Follow(s.World, kept, fair)
	return s
}

func (s *scene) tick(happen func(w *systems.World)) {
	s.Hold(0, 1)
	happen(s.World)
	for _, f := range s.tracker.Tick(s.World) {
		s.earned = append(s.earned, f.Name)
	}
}

// befall has something happen to the player so many times.
func (s *scene) befall(event ecs.Event[components.Moment], times int) {
	for range times {
		s.tick(func(*systems.World) { s.Hero().Announce(event) })
	}
}

func (s *scene) win() { s.tick(func(w *systems.World) { w.Run().Outcome = components.Won }) }

func (s *scene) expect(t *testing.T, name string, times int) {
	t.Helper()
	if got := len(slices.DeleteFunc(slices.Clone(s.earned), func(each string) bool { return each != name })); got != times {
		t.Errorf("%s was earned %d times, want %d", name, got, times)
	}
}

func TestACountCarriesFromRunToRunAndIsEarnedOnce(t *testing.T) {
	kept := newLedger()
	for run, want := range []int{0, 1, 0} {
		s := newScene(t, level.Dungeon, kept, true)
		s.befall(components.Backstabbed, 10)
		s.expect(t, "backstabs", want)
		if got := kept.Count("statistic/backstabs"); got != 10*(run+1) {
			t.Errorf("the statistic is %d after %d runs", got, run+1)
		}
	}
}

func TestAStreakIsBrokenByLanding(t *testing.T) {
	s := newScene(t, level.Platformer, newLedger(), true)
	s.Hold(0, simtest.Second)
	s.befall(components.Bounced, 4)
	s.befall(components.Landed, 1)
	s.befall(components.Bounced, 4)
	s.expect(t, "bounces", 0)
	s.befall(components.Bounced, 1)
	s.expect(t, "bounces", 1)
}

func TestAWinEarnsOnlyWhatItsRunDeserves(t *testing.T) {
	found := func(data components.FindingsData) func(*scene) {
		return func(s *scene) { *components.Findings.Get(s.World.ECS) = data }
	}
	relics := func(bits uint8) func(*scene) { return func(s *scene) { *components.Relics.Get(s.World.ECS) = bits } }
	nothing := func(*scene) {}
	for _, c := range []struct {
		name       string
		world      level.World
		good, poor func(*scene)
	}{
		{"unseen", level.Dungeon, nothing, found(components.FindingsData{Seen: true})},
		{"chests", level.Dungeon, found(components.FindingsData{Chests: 2, AllChests: 2}), found(components.FindingsData{Chests: 1, AllChests: 2})},
		{"chests", level.Dungeon, found(components.FindingsData{Chests: 1, AllChests: 1}), found(components.FindingsData{})},
		{"relics", level.Platformer, relics(0b111), relics(0b101)},
		{"gold", level.Platformer, nothing, func(s *scene) { s.World.Run().Ticks = 3600 * simtest.Second }},
		{"unhurt", level.Platformer, nothing, func(s *scene) { s.befall(components.Hurt, 1) }},
		{"unhurt", level.Platformer, nothing, func(s *scene) { s.Hold(0, 5) }}, // ticks that were not seen
	} {
		for times, before := range []func(*scene){c.poor, c.good} {
			s := newScene(t, c.world, newLedger(), true)
			before(s)
			s.win()
			s.expect(t, c.name, times)
		}
	}
}

func TestAnUnfairRunCountsOnlyTowardsStatisticsAndNothingCountsAfterTheEnd(t *testing.T) {
	kept := newLedger()
	s := newScene(t, level.Dungeon, kept, false)
	s.befall(components.Backstabbed, 20)
	s.win()
	s.befall(components.Backstabbed, 20)
	if len(s.earned) > 0 || kept.Count("statistic/backstabs") != 20 || kept.Count("statistic/wins") != 1 {
		t.Errorf("earned %q, and counted %v", s.earned, kept.counts)
	}
}

func TestARecalledStepCountsNothingAndSpoilsNothing(t *testing.T) {
	kept := newLedger()
	s := newScene(t, level.Platformer, kept, true)
	for range 30 {
		s.Hold(0, 1)
		s.tracker.Recall(s.World)
	}
	s.win()
	s.expect(t, "unhurt", 1)
	if got := kept.Count("statistic/time"); got != 1 {
		t.Errorf("%d ticks were counted, want 1", got)
	}
}

func TestPlayingEveryLevelAsItsProofDoesCountsWhatHappened(t *testing.T) {
	book, kept := must(Load(resources.Feats)), newLedger()
	var ticks, coins int
	for _, lvl := range must(level.List()) {
		playback := must(must(replay.Proof(lvl)).Play())
		for tracker := book.Follow(playback.Game.World, kept, true); playback.Step(); {
			tracker.Tick(playback.Game.World)
		}
		ticks, coins = ticks+playback.Game.Result().Ticks, coins+playback.Game.Result().Coins
	}
	if got := [...]int{kept.Count("statistic/time"), kept.Count("statistic/coins")}; got != [...]int{ticks, coins} {
		t.Errorf("counted %d ticks and coins, want %d and %d", got, ticks, coins)
	}
	for _, name := range []string{"bells", "relics"} {
		if f := named(book.Achievements, name); !f.Earned(kept) {
			t.Errorf("%s is at %d of %d", name, f.Progress(kept), f.Goal)
		}
	}
	for _, name := range []string{"wins", "foes", "jumps", "floor", "metres", "longest_run", "dodges"} {
		if named(book.Statistics, name).Progress(kept) == 0 {
			t.Errorf("no %s were counted", name)
		}
	}
}

func TestTheFifteenAchievementsAreEachForSomethingDifferentThatExists(t *testing.T) {
	book, seen := must(Load(resources.Feats)), map[string]bool{}
	for _, f := range book.Achievements {
		seen[fmt.Sprint(f.On.name, f.Sum.name, f.Most.name, f.Needs, f.Without.name)] = true
		for _, m := range f.members {
			if !slices.ContainsFunc(must(stats.Shipped(string(m.world))).Rows(), func(row *stats.Row) bool { return row.Name == m.kind }) {
				t.Errorf("%s: the %s has no %s", f.Name, m.world, m.kind)
			}
		}
	}
	if len(seen) != 15 {
		t.Errorf("%d different things, want 15", len(seen))
	}
}

func TestAMistakeInTheFileIsNamed(t *testing.T) {
	for fields, want := range map[string]string{
		`on = "sneezed"`:                      `"sneezed" is not a moment`,
		`sum = "sheep"`:                       `the fact "sheep"`,
		`on = "won", needs = { luck = 1 }`:    `the fact "luck"`,
		`on = "won", most = "coins"`:          "needs one of",
		`on = "won", world = "moon"`:          "moon",
		`on = "died", each = ["moon/rat"]`:    "moon",
		`on = "won", colour = 1`:              "unknown key",
		`on = "won"}, {name = "a", on="lost"`: "a name of its own",
	} {
		_, err := Load(fstest.MapFS{file: {Data: []byte(`achievements = [{name = "a", ` + fields + `}]`)}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fields, err, want)
		}
	}
}
