package dungeon_test

import (
	"regexp"
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/stats"
	"threeroads/systems"
)

func lair(t *testing.T, seed uint64) simtest.Run {
	t.Helper()
	return simtest.New(t, sim.Setup{Seed: seed, Level: leveltest.New(t, level.Dungeon, simtest.Room(20, 14),
		at("start", 9, 12), area("arena", 1, 1, 18, 12), at("boss", 9, 5), at("bell", 17, 1))})
}

// theBoss finds it under whichever row its phase has, or reports that it is dead.
func theBoss(run simtest.Run) (systems.Actor, bool) {
	for a := range run.World.Actors(ecs.NewQuery(components.Boss).Without(components.Dead)) {
		return a, true
	}
	return systems.Actor{}, false
}

func towards(offset fixed.Vec) command.Command {
	return steer(offset.X, command.Left, command.Right) | steer(offset.Y, command.Up, command.Down)
}

// fight plays until one side is dead. The bot changes its mind every six ticks, as a hand would.
func fight(t *testing.T, run simtest.Run, bot func(run simtest.Run, boss systems.Actor, turn int) command.Command) (won bool) {
	t.Helper()
	for turn := range 5 * 60 * simtest.Second / 6 {
		boss, alive := theBoss(run)
		if !alive || run.Over() {
			return !alive
		}
		run.Hold(bot(run, boss, turn), 6)
	}
	t.Fatal("the fight never ended")
	return false
}

// brawl advances until the boss is within its sword's reach, and slashes as fast as it can.
func brawl(run simtest.Run, boss systems.Actor, turn int) command.Command {
	offset := boss.Centre().Sub(run.Hero().Centre())
	if !offset.Within(34 * fixed.One) {
		return towards(offset)
	}
	if turn%2 == 0 {
		return towards(offset.Cardinal().Scale(systems.Tile)) | command.Attack
	}
	return 0
}

// duel heeds the telegraphs: it steps off marks, backs off to meet shots with the shield, and closes in only while the boss is spent.
func duel(run simtest.Run, boss systems.Actor, turn int) command.Command {
	hero := run.Hero()
	offset := boss.Centre().Sub(hero.Centre())
	for _, shot := range run.All("spectre_shot") {
		if to := hero.Centre().Sub(shot.Centre()); to.Within(40*fixed.One) && to.Dot(*shot.Facing()) > to.Len()*9/10 {
			return towards(shot.Facing().Cardinal().Scale(-systems.Tile)) | command.Special
		}
	}
	for _, mark := range run.All("boss_warning") {
		if mark.Box().Grown(fixed.V(10, 10)).Overlaps(hero.Box()) {
			middle := run.World.Grid.Bounds().Centre().Sub(hero.Centre())
			way := fixed.Vec{X: -offset.Y, Y: offset.X}
			if !middle.Within(4*systems.Tile) && way.Dot(middle) < 0 {
				way = way.Scale(-fixed.One)
			}
			return towards(way.Cardinal().Scale(systems.Tile))
		}
	}
	if boss.State() == "spent" || boss.State() == "asleep" {
		return brawl(run, boss, turn)
	}
	if offset.Within(4*systems.Tile) && boss.Stats.Attack.Shot.ID != 0 {
		return towards(offset.Scale(-fixed.One))
	}
	return 0
}

func TestABotThatOnlyAdvancesAndAttacksLosesToTheBoss(t *testing.T) {
	for seed := range uint64(16) {
		run := lair(t, seed)
		moveTo(run.Hero(), 2+int(seed), 12-10*int(seed%2))
		run.Hero().Health().Now = 16 // as if it had found three containers
		if fight(t, run, brawl) {
			t.Errorf("with seed %d it won, with %+v", seed, run.Hero().Health())
		}
	}
}

func TestAHeroWhoHeedsTheTelegraphsBeatsAllThreePhasesAndMayThenRingTheBell(t *testing.T) {
	run := lair(t, 1)
	moveTo(run.Hero(), 17, 1)
	if run.Hold(0, 5); run.Over() {
		t.Fatal("the bell was won past the boss")
	}
	moveTo(run.Hero(), 9, 12)
	var phases []string
	won := fight(t, run, func(run simtest.Run, boss systems.Actor, turn int) command.Command {
		phases = slices.Compact(append(phases, boss.Stats.Name))
		return duel(run, boss, turn)
	})
	if !won || !slices.Equal(phases, []string{"boss", "boss_red", "boss_blue"}) {
		t.Fatalf("won: %v, after %v", won, phases)
	}
	t.Logf("won in %d s with %+v", run.Result().Ticks/simtest.Second, run.Hero().Health())
	moveTo(run.Hero(), 17, 1)
	if run.Hold(0, 30); run.Result().Outcome != components.Won || run.Find("bell").State() != "ring" {
		t.Errorf("result %+v", run.Result())
	}
}

func TestEveryAttackOfTheBossIsTelegraphedAndItIsHurtOnlyWhenSpent(t *testing.T) {
	run := lair(t, 1)
	run.Hero().Health().Now = 1000
	health, state, warned, attacks := 0, fsm.Name(""), 0, map[string]int{}
	for tick := 0; !run.Over(); tick++ {
		boss, alive := theBoss(run)
		if !alive {
			break
		}
		if boss.Health().Now < health && boss.State() != "spent" {
			t.Fatalf("it was hurt in %s", boss.State())
		}
		if boss.State() == systems.Attack && state != systems.Attack {
			if attacks[boss.Stats.Name]++; state != systems.Windup || warned < simtest.Second/2 {
				t.Fatalf("%s attacked after %d ticks of %s", boss.Stats.Name, warned, state)
			}
		}
		health, state, warned = boss.Health().Now, boss.State(), boss.Status().Age
		run.Hold(brawl(run, boss, tick/6), 1)
	}
	if len(attacks) != 3 {
		t.Errorf("attacks: %v", attacks)
	}
}

func TestATurnedShotBreaksTheBossesWard(t *testing.T) {
	run := lair(t, 1)
	moveTo(run.Hero(), 9, 10)
	run.Hero().Face(fixed.V(0, -1))
	boss := run.Find("boss")
	boss.Health().Now = int(boss.Stats.Tower.Boss.Until)
	run.UntilEvent(0, components.Fired)
	run.Hold(0, 18)
	run.UntilEvent(command.Special, components.Turned)
	hurt := run.UntilEvent(0, components.Hurt)
	if run.Hold(0, 10); hurt.Entity != boss.Entity || boss.State() != "spent" {
		t.Errorf("hurt %+v, and the boss is in %s", hurt, boss.State())
	}
}

func TestThrownFireHurtsTheBossOnlyWhileItIsSpent(t *testing.T) {
	setup := lair(t, 1).Setup
	setup.Loadout = []string{"queimada"}
	for state, hurts := range map[fsm.Name]bool{systems.Windup: false, "spent": true} {
		run := simtest.New(t, setup)
		moveTo(run.Hero(), 9, 9)
		run.Hero().Shelter(600 * simtest.Second)
		boss, _ := theBoss(run)
		run.UntilState(0, boss, state)
		before := boss.Health().Now
		run.Hero().Teleport(boss.Position().Add(fixed.V(40, 0)))
		run.Hero().Face(fixed.V(-1, 0))
		run.Hold(command.Attack, 1)
		if run.Hold(0, 20); (boss.Health().Now < before) != hurts {
			t.Errorf("in its %s it went from %d to %d", state, before, boss.Health().Now)
		}
	}
}

func TestTheBossesMarksAndShotsDieWithIt(t *testing.T) {
	run := lair(t, 1)
	moveTo(run.Hero(), 9, 9)
	boss := run.Find("boss").Become(run.World.Stats.Find("boss_blue").ID)
	run.UntilEvent(0, components.Fired)
	if run.Hold(0, 1); len(run.All("boss_warning")) == 0 || len(run.All("spectre_shot")) == 0 {
		t.Fatal("it has no attack under way")
	}
	whole := run.Hero().Health().Now
	boss.Health().Now = 1
	boss.LowerGuard()
	boss.Teleport(run.Hero().Position().Add(fixed.V(0, 30)))
	run.Hero().Face(fixed.V(0, 1))
	run.UntilEvent(command.Attack, components.Died)
	if run.Hold(0, 2*simtest.Second); run.Hero().Health().Now != whole {
		t.Errorf("the hero went from %d to %d half hearts", whole, run.Hero().Health().Now)
	}
}

func TestABossWhoseStatsGiveItNoHealthFallsToTheFirstBlow(t *testing.T) {
	setup := lair(t, 0).Setup
	files := slices.Clone(setup.Stats.Files)
	files[1].Text = regexp.MustCompile(`(?s)(\[boss\].*?health = )\d+`).ReplaceAllString(files[1].Text, "${1}0")
	var err error
	if setup.Stats, err = stats.Parse(files...); err != nil {
		t.Fatal(err)
	}
	run := simtest.New(t, setup)
	boss, _ := theBoss(run)
	run.UntilState(command.Up, boss, "spent")
	run.Hero().Teleport(boss.Position().Add(fixed.V(0, 20)))
	run.UntilState(command.Up|command.Attack, boss, systems.Dead)
}
