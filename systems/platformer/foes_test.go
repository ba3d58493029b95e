package platformer_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

var foes = []string{"skeleton", "mushroom", "flying_eye", "archer", "shield_bearer", "master"}

func TestDeathComesFirstAndIsFinalAndEndsAnyBlow(t *testing.T) {
	for _, kind := range foes {
		run, knight := yard(t, 5, simtest.Facing("left", at(kind, 8, 10)))
		foe := run.Find(kind)
		foe.Stats.Corpse = 10 * second
		foe.Health().Struck = kind == "mushroom"
		run.UntilState(0, foe, systems.Windup)
		components.Dead.Add(run.World.ECS, foe.Entity, components.DeadData{})
		foe.Health().Struck = true
		before := lost(knight)
		for range 2 * second {
			if run.Hold(0, 1); foe.State() != systems.Dead || lost(knight) != before {
				t.Fatalf("a dead %s is in %s, and the knight has lost %d", kind, foe.State(), lost(knight))
			}
		}
	}
}

func TestAnInterruptedWindUpStartsOverInPlaceOfStriking(t *testing.T) {
	run, knight := yard(t, 5, simtest.Facing("left", at("skeleton", 7, 10)))
	skeleton := run.Find("skeleton")
	run.UntilState(0, skeleton, systems.Windup)
	run.Hold(0, 15)
	run.UntilState(attack, skeleton, systems.Stagger)
	run.UntilState(0, skeleton, systems.Windup)
	if ticks := run.UntilState(0, skeleton, "strike"); ticks != skeleton.Stats.Attack.Windup.Ticks() || lost(knight) != 2 {
		t.Errorf("the second wind-up took %d ticks, and he has lost %d", ticks, lost(knight))
	}
}

func TestFoesNeitherBlockNorHurtEachOtherNorBlockTheKnight(t *testing.T) {
	run, knight := yard(t, 2)
	var crowd []systems.Actor
	for _, kind := range foes {
		crowd = append(crowd, run.World.Spawn(run.World.Stats.Find(kind).ID, fixed.V(120, 176)))
	}
	knight.Shelter(60 * second)
	if run.Hold(right, 2*second); knight.Position().X < 20*tile {
		t.Errorf("he got only to %d", knight.Position().X.Round())
	}
	run.Hold(0, 20*second)
	for _, foe := range crowd {
		if lost(foe) > 0 {
			t.Errorf("the %s has lost %d", foe.Stats.Name, lost(foe))
		}
	}
}

func TestAHurtMushroomRunsAtDoubleSpeedThrowsSporesAndCalmsDown(t *testing.T) {
	run, knight := yard(t, 5, at("mushroom", 7, 10))
	mushroom := run.Find("mushroom")
	calm := mushroom.Travel().X
	run.UntilState(attack, mushroom, "panic")
	if run.Hold(0, 1); mushroom.Travel().X.Abs()-2*calm > 1 || mushroom.Travel().X.Abs() < 2*calm-1 {
		t.Errorf("it runs at %d, and roams at %d", mushroom.Travel().X, calm)
	}
	spores := 0
	run.Until(0, "it calms down", func() bool {
		spores += len(components.Fired.Read(run.World.ECS))
		return mushroom.State() == "roam"
	})
	if spores != 6 {
		t.Errorf("it threw %d spores", spores)
	}
	mushroom.Fire(run.World.Stats.Find("spore").ID, fixed.V(0, -1)).Teleport(knight.Position().Sub(fixed.V(0, 60)))
	if hurt := run.UntilEvent(0, components.Hurt); hurt.Entity != knight.Entity {
		t.Error("a spore does not come down on him")
	}
}

func TestAnEyeWandersNearItsRoostUntilAKnightIsInRange(t *testing.T) {
	run, _ := yard(t, 2, at("flying_eye", 20, 5))
	eye := run.Find("flying_eye")
	roost, furthest := *eye.Position(), fixed.Num(0)
	for range 20 * second {
		run.Hold(0, 1)
		furthest = max(furthest, eye.Position().Sub(roost).Len())
	}
	if eye.State() != "wander" || furthest < tile || furthest > 3*tile {
		t.Errorf("it is in %s, having strayed %d", eye.State(), furthest.Round())
	}
	run.UntilState(right, eye, systems.Chase)
}

func TestAnEyeFliesRoundAWallToBite(t *testing.T) {
	run, knight := start(t, leveltest.UnderSky(3, "....#.....", "....#.....", "....#.....", "....#.....", "##########"), at("start", 2, 6), at("flying_eye", 6, 6))
	if bite := run.UntilEvent(0, components.Hurt); bite.Entity != knight.Entity || run.Find("flying_eye").State() != "bite" {
		t.Errorf("it is in %s", run.Find("flying_eye").State())
	}
}

func TestAnArchersArrowHurtsUnlessItIsSlashedOrDashed(t *testing.T) {
	for name, answer := range map[string]func(simtest.Run){
		"standing": func(simtest.Run) {},
		"slashing": func(run simtest.Run) { tap(run, attack) },
		"dashing":  func(run simtest.Run) { tap(run, dash) },
	} {
		run, knight := yard(t, 5, simtest.Facing("left", at("archer", 15, 10)))
		arrow := run.World.Actor(run.UntilEvent(0, components.Fired).Entity)
		run.Until(0, "it is near", func() bool { return arrow.Position().X-knight.Position().X < 3*tile })
		answer(run)
		if run.Hold(0, second/2); (lost(knight) > 0) != (name == "standing") {
			t.Errorf("%s, he lost %d", name, lost(knight))
		}
	}
}

func TestAnArcherGivesGroundBeforeShootingAtCloseRange(t *testing.T) {
	run, _ := yard(t, 5, at("archer", 7, 10))
	archer := run.Find("archer")
	if shot := run.UntilEvent(0, components.Fired); archer.Position().X < 8*tile || shot.Facing.X > 0 {
		t.Errorf("it shot from %d, towards %v", archer.Position().X.Round(), shot.Facing)
	}
}

func TestAShieldStopsBlowsFromTheFrontOnly(t *testing.T) {
	for name, c := range map[string]struct {
		facing string
		blow   func(simtest.Run, systems.Actor)
		hurts  bool
	}{
		"in front": {"left", func(run simtest.Run, _ systems.Actor) { run.UntilEvent(attack, components.Blocked) }, false},
		"behind":   {"right", func(run simtest.Run, _ systems.Actor) { run.Hold(attack, 10) }, true},
		"above": {"left", func(run simtest.Run, foe systems.Actor) {
			hang(run, foe.Position().Sub(fixed.V(12, 50)))
			run.UntilEvent(down|attack, components.Bounced)
		}, true},
		"after its thrust": {"left", func(run simtest.Run, foe systems.Actor) {
			run.Hero().Shelter(5 * second)
			run.UntilState(0, foe, "strike")
			run.Hold(attack, 10)
		}, true},
	} {
		run, _ := yard(t, 5, simtest.Facing(c.facing, at("shield_bearer", 7, 10)))
		foe := run.Find("shield_bearer")
		if c.blow(run, foe); (lost(foe) > 0) != c.hurts {
			t.Errorf("struck %s, it lost %d", name, lost(foe))
		}
	}
}

func TestAFoeFarOffTheScreenWaitsForTheKnight(t *testing.T) {
	run, _ := start(t, simtest.Room(80, 6), at("start", 1, 4), at("skeleton", 60, 4))
	skeleton := run.Find("skeleton")
	from := *skeleton.Position()
	if run.Hold(0, second); *skeleton.Position() != from {
		t.Error("it moved")
	}
	run.Until(right, "it wakes", func() bool { return *skeleton.Position() != from })
	if gap := from.X - run.Hero().Position().X; gap < 30*tile {
		t.Errorf("it woke only %d tiles off, where it can be seen", gap/tile)
	}
}
