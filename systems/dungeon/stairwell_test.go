package dungeon_test

import (
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/stats"
	"threeroads/internal/tower"
	"threeroads/systems"
	"threeroads/systems/dungeon"
)

func towerFoot(t *testing.T) *level.Level {
	t.Helper()
	foot, err := level.Shipped(level.Dungeon, "endless")
	if err != nil {
		t.Fatal(err)
	}
	return foot
}

// goUpstairs puts the hero on the stairs, and waits for the next floor.
func goUpstairs(run simtest.Run) {
	below := run.World
	run.Hero().Teleport(*run.Find("stairs").Position())
	run.Until(0, "the next floor", func() bool { return run.World != below || run.Over() })
}

func TestAClimbCarriesScoreHeartsAndPotionsButNotKeys(t *testing.T) {
	run := simtest.New(t, sim.Setup{Level: towerFoot(t), Seed: 9, Players: 2})
	*run.Hero().Health() = components.HealthData{Now: 3, Most: 12}
	*components.Satchel.Get(run.World.ECS) = components.SatchelData{Keys: 1, GreatKeys: 1, Potions: 2}
	run.Player(1).Health().Now = 0
	components.Dead.Add(run.World.ECS, run.Player(1).Entity, components.DeadData{})
	goUpstairs(run)
	goUpstairs(run)
	if got := run.World.Level.Properties[tower.NumberProperty]; got != "2" || run.Over() || run.Result().Score != 2*int(run.Find("stairs").Stats.Score) {
		t.Errorf("on floor %s with %+v", got, run.Result())
	}
	if health, satchel := run.Hero().Health(), *components.Satchel.Get(run.World.ECS); health.Now != 3 || health.Most != 12 || satchel != (components.SatchelData{Potions: 2}) {
		t.Errorf("arrived with %+v and %+v", health, satchel)
	}
	if friend := run.Player(1); friend.Dead() || friend.Health().Now != 2 {
		t.Errorf("the fallen friend arrived with %+v", friend.Health())
	}
}

func TestASnapshotGoesDownstairsAndUpAgain(t *testing.T) {
	run := simtest.New(t, sim.Setup{Level: towerFoot(t), Seed: 9})
	var below, above sim.Snapshot
	play := func() uint64 { run.Hold(command.Left, 200); return run.Hash() }
	goUpstairs(run)
	run.Save(&below)
	goUpstairs(run)
	run.Save(&above)
	want := play()
	run.Restore(&below)
	if goUpstairs(run); play() != want {
		t.Error("climbing again went differently")
	}
	run = simtest.New(t, run.Setup)
	if run.Restore(&above); play() != want {
		t.Error("another game went differently from the upper snapshot")
	}
}

func TestTheSpectresThatHurtTheHeroBreedTheNextFloors(t *testing.T) {
	sightAfter := func(favoured func(sight int) int) (sum int) {
		for seed := range uint64(4) {
			run := simtest.New(t, sim.Setup{Level: towerFoot(t), Seed: seed})
			goUpstairs(run)
			for _, a := range run.All("spectre_grey") {
				genes, _ := tower.GenesOf(*a.Object())
				components.Record.Get(run.World.ECS, components.Haunt.Get(run.World.ECS, a.Entity).Record).Damage = favoured(genes[2])
			}
			goUpstairs(run)
			for _, record := range dungeon.Records(run.World) {
				sum += record.Sight.Floor()
				if record.ChaseSpeed >= run.Hero().Stats.Speed.Num() {
					t.Errorf("a spectre can outrun the hero: %+v", record)
				}
			}
		}
		return sum
	}
	if keen, dim := sightAfter(func(sight int) int { return sight }), sightAfter(func(sight int) int { return 200 - sight }); keen <= dim {
		t.Errorf("the keen bred a total sight of %d, and the dim %d", keen, dim)
	}
}

func TestStairsToNowhereAreRefusedByName(t *testing.T) {
	foot := towerFoot(t)
	foot.Properties[systems.NextProperty] = "cellar"
	if _, err := sim.New(sim.Setup{Level: foot}); err == nil || !strings.Contains(err.Error(), `"next" is "cellar"`) {
		t.Errorf("got %v", err)
	}
}

func TestAClimbWhoseStatsLackAKindEndsWithAFault(t *testing.T) {
	shipped, err := stats.Shipped(string(level.Dungeon))
	if err != nil {
		t.Fatal(err)
	}
	shipped.Find("door_locked").Behaviour = ""
	run := simtest.New(t, sim.Setup{Level: towerFoot(t), Stats: shipped})
	if goUpstairs(run); !run.Over() || run.Fault() == nil || !strings.Contains(run.Fault().Error(), "door_locked") {
		t.Errorf("%+v, %v", run.Result(), run.Fault())
	}
}
