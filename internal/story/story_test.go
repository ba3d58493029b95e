package story

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"threeroads/components"
	"threeroads/internal/board"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/replay"
	"threeroads/internal/script"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
)

func shippedRoads(t *testing.T) []Road {
	t.Helper()
	levels, err := level.List()
	if err != nil {
		t.Fatal(err)
	}
	return Roads(levels)
}

func TestTheRoadsMayBeTakenInAnyOrderAndAgain(t *testing.T) {
	roads := shippedRoads(t)
	rapid.Check(t, func(t *rapid.T) {
		p, wins := New(), make([]int, len(roads))
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(roads)-1), 0, 40).Draw(t, "roads") {
			steps := p.Steps()
			p.win(roads[i], p.Ahead(roads[i])[0], sim.Kept{Hearts: 2})
			if wins[i]++; p.Steps() < steps {
				t.Fatal("the story went backwards")
			}
		}
		home := 0
		for i, road := range roads {
			finished := wins[i] >= len(road.Levels)
			if finished {
				home++
			}
			if p.Bits().Has(road.Bell) != finished {
				t.Fatalf("%d wins on the %s, and the flags are %q", wins[i], road.World, p.Flags)
			}
		}
		for i, road := range roads {
			if p.Bits().Has(road.Tally) != (i < home) {
				t.Fatalf("%d bells are home, and the flags are %q", home, p.Flags)
			}
		}
		text, _ := p.Encode()
		if again, err := Decode(text); err != nil || !reflect.DeepEqual(again, p) {
			t.Fatalf("%s came back as %+v (%v)", text, again, err)
		}
	})
}

func TestEachRoadEndsAtABell(t *testing.T) {
	for _, road := range shippedRoads(t) {
		last := road.Levels[len(road.Levels)-1]
		if last.Properties["bell"] == "" && !slices.ContainsFunc(last.Objects, func(o level.Object) bool { return o.Class == "bell" }) {
			t.Errorf("%s has no bell", last.File)
		}
	}
}

func TestAnErrandCountsItsMomentsOnlyOnceItIsTakenOn(t *testing.T) {
	roads := shippedRoads(t)
	for _, errand := range script.Shipped().Errands {
		road := roads[slices.IndexFunc(roads, func(r Road) bool { return r.World == errand.World })]
		for _, asked := range []bool{false, true} {
			p, done := New(), 0
			if asked {
				p.raise(errand.Asked)
			}
			run := simtest.New(t, p.Equip(sim.Setup{Level: road.Levels[0]}))
			follower := p.Follow(run.Game, road)
			for i := range errand.Goal + 2 {
				run.Hold(0, 1)
				kind := run.World.Stats.Find(errand.Kinds[i%len(errand.Kinds)])
				components.Moments()[errand.On].Publish(run.World.ECS, components.Moment{Kind: kind.ID})
				if follower.Tick(run.Game).ErrandDone {
					done++
				}
			}
			if p.Bits().Has(errand.Done) != asked || (done == 1) != asked || p.Errands[errand.Name] > errand.Goal {
				t.Errorf("%s, asked %v: done %d times, with %+v", errand.Name, asked, done, p)
			}
		}
	}
}

func TestWhatAnErrandAsksForIsOnItsRoad(t *testing.T) {
	for _, road := range shippedRoads(t) {
		for _, errand := range script.Shipped().Errands {
			placed := 0
			for _, lvl := range road.Levels {
				placed += len(slices.DeleteFunc(slices.Clone(lvl.Objects), func(o level.Object) bool { return !slices.Contains(errand.Kinds, o.Class) }))
			}
			// The runner lays its obstacles as it goes.
			if errand.World == road.World && road.World != level.Runner && placed < errand.Goal {
				t.Errorf("%s asks for %d, and there are %d", errand.Name, errand.Goal, placed)
			}
		}
	}
}

func TestADamagedStoryIsRefused(t *testing.T) {
	for _, text := range []string{"", "{", `{"version":2}`, `{"flags":["begun","sunny"]}`, `{"purse":-1}`, `{"roads":null}`, `{"flags":[]}`} {
		if _, err := Decode(text); err == nil {
			t.Errorf("%s was read", text)
		}
	}
}

func TestARewindTakesCoinsBackAndARestartDoesNot(t *testing.T) {
	p, road := New(), shippedRoads(t)[0]
	run := simtest.New(t, p.Equip(sim.Setup{Level: road.Levels[0]}))
	follower := p.Follow(run.Game, road)
	var start, later sim.Snapshot
	find := func(coins, want int) {
		t.Helper()
		run.Hold(0, 1)
		run.World.Run().Coins += coins
		if follower.Tick(run.Game); p.Purse != want {
			t.Errorf("the purse holds %d, want %d", p.Purse, want)
		}
	}
	run.Save(&start)
	find(2, 2)
	run.Save(&later)
	find(3, 5)
	run.Restore(&later)
	find(0, 2)
	run.Restore(&start)
	find(0, 2)
}

func TestContainersAndPotionsGoUpTheTowerUntilItsBellIsHome(t *testing.T) {
	road, p := Road{Road: shippedRoads(t)[0].Road}, New()
	for _, id := range []string{"first", "second", "third"} {
		floor := leveltest.New(t, level.Dungeon, simtest.Room(12, 5), leveltest.At("start", 1, 2),
			leveltest.At("heart_container", 3, 2), leveltest.At("potion", 4, 2), leveltest.At("key", 5, 2), leveltest.At("stairs", 8, 2))
		floor.ID = id
		road.Levels = append(road.Levels, floor)
	}
	for _, climbed := range []int{0, 1, 2, 0} {
		run := simtest.New(t, p.Equip(sim.Setup{Level: p.Ahead(road)[0]}))
		health, bag := *run.Hero().Health(), *components.Satchel.Get(run.World.ECS)
		if want := int(run.Hero().Stats.Health) + 2*climbed; health.Most != want || health.Now != want || bag.Potions != climbed || bag.Keys != 0 {
			t.Fatalf("after %d floors the hero has %+v and %+v", climbed, health, bag)
		}
		recorded := replay.Begin(run.Setup)
		if again := recorded.SetupOn(nil, nil); again.Kept != run.Setup.Kept || (board.Of(recorded).Marks == board.Upgrades) != (climbed > 0) {
			t.Errorf("after %d floors the replay keeps %+v, and is marked %q", climbed, again.Kept, board.Of(recorded).Marks)
		}
		follower := p.Follow(run.Game, road)
		run.Until(command.Right, "the stairs are reached", func() bool { follower.Tick(run.Game); return run.Over() })
	}
}

func TestOnlyAWareThatChangesItsWorldRanksARunApart(t *testing.T) {
	tower := shippedRoads(t)[0].Levels[0]
	for ware, want := range map[string]board.Marks{"festive": 0, "umbrella": 0, "slippers": board.Upgrades} {
		p := New()
		p.Purse, p.Flags = 50, append(p.Flags, "owns_"+ware, "uses_"+ware)
		if setup := p.Equip(sim.Setup{Level: tower}); len(setup.Loadout) != 1 || board.For(setup).Marks != want {
			t.Errorf("with %q the tower is marked %q", setup.Loadout, board.For(setup).Marks)
		}
	}
}
