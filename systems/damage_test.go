package systems_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/rng"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

func duel(t *testing.T, foe string) (simtest.Run, systems.Actor) {
	run := simtest.Start(t, level.Dungeon, simtest.Room(12, 7), leveltest.At("start", 3, 3), simtest.Facing("left", leveltest.At(foe, 4, 3)))
	return run, run.Find(foe)
}

func TestASwingHurtsOnceAndKnocksBack(t *testing.T) {
	run, spectre := duel(t, "spectre_grey")
	from := spectre.Position().X
	run.UntilState(command.Attack, spectre, systems.Stagger)
	run.UntilState(command.Attack, spectre, systems.Chase)
	if health, slid := spectre.Health(), (spectre.Position().X - from).Round(); health.Now != health.Most-2 || slid < 22 || slid > 26 {
		t.Errorf("health %+v, slid %d", health, slid)
	}
}

func TestASwordDoesNotReachThroughAWall(t *testing.T) {
	run := simtest.Start(t, level.Dungeon, []string{".....", "..#..", "....."}, leveltest.At("start", 1, 1), leveltest.At("spectre_grey", 3, 1))
	spectre := run.Find("spectre_grey")
	run.Hero().Stats.Attack.Reach *= 2
	run.Hold(command.Attack, 20)
	if health := spectre.Health(); health.Now != health.Most {
		t.Errorf("health %+v", health)
	}
}

func TestAHitFreezesTheWorldButLosesNoPress(t *testing.T) {
	run := simtest.Start(t, level.Platformer, simtest.Room(12, 8), leveltest.At("start", 3, 6), leveltest.At("skeleton", 4, 6))
	run.UntilEvent(command.Attack, components.Hurt)
	skeleton := run.Find("skeleton")
	before := *skeleton.Position()
	run.Hold(command.Jump, 1)
	run.Hold(0, run.Hero().Stats.Attack.HitStop.Ticks()-1)
	if *skeleton.Position() != before {
		t.Error("the world moved during hit-stop")
	}
	if run.Hold(0, 1); !run.Hero().Rising() {
		t.Error("a jump tapped during hit-stop was lost")
	}
}

func TestAPlayerCannotBeHurtAgainWhileInvulnerable(t *testing.T) {
	run := simtest.Start(t, level.Platformer, simtest.Room(3, 5), leveltest.At("start", 1, 3), leveltest.At("mushroom", 1, 3))
	run.UntilEvent(0, components.Hurt)
	first := run.Result().Ticks
	run.UntilEvent(0, components.Hurt)
	if gap, hero := run.Result().Ticks-first, run.Hero(); gap < hero.Stats.Invulnerable.Ticks() || hero.Health().Now != hero.Health().Most-2 {
		t.Errorf("hurt again after %d ticks, health %+v", gap, hero.Health())
	}
}

func TestAKillScoresOnceAndTheCorpseGoes(t *testing.T) {
	run, spectre := duel(t, "spectre_grey")
	spectre.Health().Now, spectre.Stats.Loot = 1, nil
	run.UntilState(command.Attack, spectre, systems.Dead)
	run.Hold(0, 15)
	run.Hold(command.Attack, simtest.Second)
	if run.Result().Score != 100 || run.World.ECS.Alive(spectre.Entity) {
		t.Errorf("result %+v, corpse still there: %v", run.Result(), run.World.ECS.Alive(spectre.Entity))
	}
}

func TestAPotBlocksTheWayUntilItIsBroken(t *testing.T) {
	run := simtest.Start(t, level.Dungeon, []string{"......"}, leveltest.At("start", 0, 0), leveltest.At("pot", 2, 0))
	run.Hold(command.Right, simtest.Second)
	if run.Hero().Box().Max.X != 2*systems.Tile {
		t.Fatalf("the hero is at %v", run.Hero().Box())
	}
	run.Hold(command.Right|command.Attack, simtest.Second)
	if run.Hero().Position().X < 4*systems.Tile {
		t.Error("the broken pot is still in the way")
	}
}

func TestPotsRollTheirLootTableAndMayGiveNothing(t *testing.T) {
	run, _ := duel(t, "pot")
	var whole sim.Snapshot
	run.Save(&whole)
	coins, hearts := 0, 0
	for seed := range 1000 {
		run.Restore(&whole)
		*run.World.Random() = rng.Stream(seed)
		run.UntilEvent(command.Attack, components.Died)
		coins, hearts = coins+len(run.All("coin")), hearts+len(run.All("heart"))
	}
	if coins < 450 || coins > 550 || hearts < 160 || hearts > 240 {
		t.Errorf("1000 pots gave %d coins and %d hearts, for weights of 5 and 2 in 10", coins, hearts)
	}
}

func TestPickUpsScoreAndHealButNeverPastTheContainers(t *testing.T) {
	run := simtest.Start(t, level.Dungeon, []string{"......"}, leveltest.At("start", 0, 0), leveltest.At("coin", 2, 0), leveltest.At("heart", 3, 0))
	health := run.Hero().Health()
	health.Now = health.Most - 1
	run.Hold(command.Right, simtest.Second)
	if result := run.Result(); result.Coins != 1 || result.Score != 10 || health.Now != health.Most || len(run.All("coin")) != 0 {
		t.Errorf("result %+v, health %+v", result, health)
	}
}
