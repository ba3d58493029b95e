package horde_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

func TestTheTowerBellChimesAtTheNearestFoeByItself(t *testing.T) {
	f := quiet(t).chiming()
	near, far, beyond := f.dummy(-60, 0), f.dummy(0, 90), f.dummy(200, 0)
	if f.Hold(0, 2*second); wounds(near) == 0 || wounds(far)+wounds(beyond) > 0 {
		t.Errorf("they lost %d, %d and %d", wounds(near), wounds(far), wounds(beyond))
	}
}

func TestTheAbbeyBellTollsOnAttackThrowsTheDeadBackAndThenRests(t *testing.T) {
	f := quiet(t)
	inside, outside := f.put("mourner", 30, 0), f.put("mourner", 0, 90)
	if f.Hold(0, second); wounds(inside) > 0 {
		t.Fatal("it tolled unasked")
	}
	f.Hold(command.Attack, 2*second)
	if thrown := inside.Position().X - f.Hero().Position().X; wounds(inside) != int(f.row("toll").Attack.Damage) || wounds(outside) > 0 || thrown < fixed.Int(60) {
		t.Errorf("they lost %d and %d, and one is %d pixels off", wounds(inside), wounds(outside), thrown.Round())
	}
}

func TestTheCoastBellCirclesTheHeroAndHitsWhatItPasses(t *testing.T) {
	f := quiet(t)
	f.row("orbit_bell").Attack.Windup = 0
	left, right, far := f.dummy(-32, 0), f.dummy(32, 0), f.dummy(0, 70)
	if f.Hold(0, 2*second); wounds(left) == 0 || wounds(right) == 0 || wounds(far) > 0 {
		t.Errorf("they lost %d, %d and %d", wounds(left), wounds(right), wounds(far))
	}
}

func TestADashPassesThroughASpiritUnhurt(t *testing.T) {
	f := quiet(t)
	foe := f.dummy(24, 0)
	f.Hold(command.Right|command.Special, 12)
	if wounds(f.Hero()) > 0 || f.Hero().Position().X < foe.Position().X+fixed.Int(10) {
		t.Errorf("the hero lost %d, and is at %v", wounds(f.Hero()), *f.Hero().Position())
	}
}

// Each trial gives a number that its perk must raise.
var trials = [stats.Perks]func(fight) int{
	stats.Bronze: func(f fight) int { return beaten(f, f.dummy(40, 0).Health(), command.Attack, 1) },
	stats.Tempo:  func(f fight) int { return beaten(f.chiming(), f.dummy(90, 0).Health(), 0, 5) },
	stats.Vigil:  func(f fight) int { return beaten(f.chiming(), f.dummy(90, 0).Health(), 0, 5) },
	stats.Chord:  func(f fight) int { return beaten(f.chiming(), f.dummy(20, 0).Health(), 0, 1) },
	stats.Echo:   func(f fight) int { return beaten(f, f.dummy(40, 0).Health(), command.Attack, 2) },
	stats.Embers: func(f fight) int { return beaten(f, f.dummy(0, 14).Health(), command.Right, 1) },
	stats.Salt:   func(f fight) int { return beaten(f, f.dummy(-20, 0).Health(), command.Right|command.Special, 1) },
	stats.Clapper: func(f fight) int {
		return beaten(f, f.dummy(50, 40).Health(), command.Right|command.Special, 1)
	},
	stats.Spite: func(f fight) int { return beaten(f, f.dummy(2, 0).Health(), 0, 1) },
	stats.Pierce: func(f fight) int {
		f.dummy(40, 0)
		return beaten(f.chiming(), f.dummy(80, 2).Health(), 0, 1)
	},
	stats.Clogs: func(f fight) int {
		f.Hold(command.Right, second)
		return f.Hero().Position().X.Round()
	},
	stats.Carillon: func(f fight) int {
		f.Hold(0, 2)
		return len(f.All("orbit_bell"))
	},
	stats.Lodestone: func(f fight) int { return gathered(f, 60, 0) },
	stats.Undertow:  func(f fight) int { return gathered(f, 180, command.Attack) },
	stats.Rites: func(f fight) int {
		for i := range 60 {
			f.put("spirit", 30, i-30)
		}
		f.Hold(command.Attack, 2)
		return len(components.Fired.Read(f.World.ECS))
	},
	stats.Broth: func(f fight) int {
		f.tuning().Upgrades = []stats.Upgrade{{Perk: stats.Broth, Most: 9, Amount: 2 * stats.Count(f.growth().Ranks[stats.Broth])}}
		f.Hero().Health().Now, f.growth().Level = 1, 1
		f.Hold(0, second)
		f.tap(command.Attack)
		return f.Hero().Health().Now
	},
}

func beaten(f fight, health *components.HealthData, held command.Command, seconds int) int {
	f.Hold(held, seconds*second)
	return health.Most - health.Now
}

func gathered(f fight, distance int, held command.Command) int {
	f.put("flame", distance, 0)
	f.Hold(held, 2*second)
	return f.growth().Flames
}

func TestEveryUpgradeDoesWhatItSays(t *testing.T) {
	for perk, trial := range trials {
		if without, with := trial(quiet(t)), trial(quiet(t, stats.Perk(perk))); with <= without {
			t.Errorf("%s makes %d of %d", stats.Perk(perk), with, without)
		}
	}
}

func TestUpgradesCombineSoADashsTollEchoesHitsHarderAndDrawsFlamesIn(t *testing.T) {
	plain := trials[stats.Clapper](quiet(t, stats.Clapper))
	f := quiet(t, stats.Clapper, stats.Echo, stats.Bronze, stats.Undertow)
	f.put("flame", -150, 0)
	if got := beaten(f, f.dummy(50, 40).Health(), command.Special, 3); got != 2*plain*125/100 || f.growth().Flames != 1 {
		t.Errorf("together they do %d, against %d, and gather %d flames", got, plain, f.growth().Flames)
	}
}

func TestVigilDoesNothingForAHeroOnTheMove(t *testing.T) {
	chimes := func(f fight) int {
		return beaten(f.chiming(), f.dummy(40, 30).Health(), command.Right, 1)
	}
	if with, without := chimes(quiet(t, stats.Vigil)), chimes(quiet(t)); with != without || with == 0 {
		t.Errorf("it makes %d of %d", with, without)
	}
}
