package horde_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/stats"
	"threeroads/systems/horde"
)

func TestTheSiegesProofMeetsThreeThousandSpiritsAndTheBossAfterTenMinutes(t *testing.T) {
	lvl, err := level.Shipped(level.Horde, "siege")
	if err != nil {
		t.Fatal(err)
	}
	proof, err := replay.Proof(lvl)
	if err != nil {
		t.Fatal(err)
	}
	f, most, held := fight{simtest.New(t, sim.Setup{Level: lvl, Seed: proof.Seed})}, 0, 0
	for frames := proof.Frames(); frames.Next(); {
		clock := *f.siege()
		if f.Step(frames.Commands); f.siege().Clock != clock.Clock && !horde.LastStand(f.World) {
			held++
		}
		most = max(most, f.World.CrowdSize())
	}
	if most != 3000 || held != 10*60*second || f.Result().Outcome != components.Won {
		t.Errorf("%d spirits at most, %d ticks before the boss, and %+v", most, held, f.Result())
	}
}

func TestSpiritsArriveOffTheScreen(t *testing.T) {
	f := square(t, 1).muffled()
	f.tuning().Waves[0].Rate, f.tuning().Waves[0].Kinds = 600, f.tuning().Waves[0].Kinds[:1]
	f.Hold(0, 4)
	for _, a := range f.All("spirit") {
		if off := a.Position().Sub(*f.Hero().Position()); off.X.Abs() < fixed.Int(250) && off.Y.Abs() < fixed.Int(160) {
			t.Errorf("one came at %d, %d from the hero", off.X.Round(), off.Y.Round())
		}
	}
	if count := len(f.All("spirit")); count != 40 {
		t.Errorf("%d came", count)
	}
}

func TestOnlyTheBosssDeathEndsASiege(t *testing.T) {
	f := siege(t).empty().muffled()
	last := len(f.tuning().Waves) - 1
	f.Hero().Shelter(1 << 20)
	f.skipTo(last)
	if f.Hold(0, 2*f.tuning().WaveLasts.Ticks()); f.siege().Wave != last || f.Over() {
		t.Fatalf("it went on to %+v", *f.siege())
	}
	f.kill(f.Find("estadea"))
	if f.Hold(0, horde.DawnTicks); f.Result().Outcome != components.Won {
		t.Errorf("the dawn leaves %+v", f.Result())
	}
}

func TestTheDawnIsSeenBeforeTheWinAndNothingOfTheProcessionOutlastsIt(t *testing.T) {
	f := siege(t).empty().muffled()
	f.skipTo(len(f.tuning().Waves) - 1)
	f.kill(f.Find("estadea"))
	kinds := []string{"hound", "cross_bearer", "grave"}
	for i, kind := range kinds {
		f.put(kind, 200-100*i, 0)
	}
	if f.Hold(0, horde.DawnTicks*3/4); f.Over() || wounds(f.Hero()) > 0 {
		t.Errorf("%+v, with %d half hearts lost", f.Result(), wounds(f.Hero()))
	}
	for _, kind := range kinds {
		if len(f.All(kind)) > 0 {
			t.Errorf("the %s is left", kind)
		}
	}
}

func TestHardToughensTheLaterWavesAndLeavesNormalAlone(t *testing.T) {
	normal := quiet(t)
	first, last := normal.tuning().Waves[0], normal.tuning().Waves[9]
	scaled, err := normal.World.Stats.At(stats.Hard)
	if err != nil {
		t.Fatal(err)
	}
	if hard := scaled.Find("hero").Horde.Waves; hard[0].Toughness != first.Toughness || hard[9].Toughness <= last.Toughness || hard[9].Vigour <= last.Vigour {
		t.Errorf("on Hard the first wave is %+v, and the tenth %+v", hard[0], hard[9])
	}
	if after := normal.tuning().Waves[9]; after.Toughness != last.Toughness {
		t.Errorf("Normal's tenth wave has become %+v", after)
	}
}

func TestAnEndlessNightOutlastsItsBossAndItsCrowdHasNoLimit(t *testing.T) {
	f := quiet(t)
	last := len(f.tuning().Waves) - 1
	f.skipTo(last)
	f.kill(f.Find("estadea"))
	f.siege().Clock = f.tuning().WaveLasts.Ticks()
	if f.Hold(0, 1); f.Over() || f.siege().Wave != last+1 {
		t.Fatalf("%+v at %+v", f.Result(), *f.siege())
	}
	if f.skipTo(2*last + 1); len(f.All("estadea")) < 1 || horde.Wave(f.World).Crowd < 15_000 {
		t.Errorf("the second round ends with %+v", horde.Wave(f.World))
	}
	if f.kill(f.Hero()); f.Result().Outcome != components.Lost || f.World.Resumable() {
		t.Errorf("a death leaves %+v", f.Result())
	}
}

func TestALostSiegeIsTakenUpAtTheStartOfItsWave(t *testing.T) {
	f := siege(t)
	f.growth().Ranks[0], f.World.Run().Score = 2, 70
	f.skipTo(1)
	f.World.Run().Score = 900
	f.kill(f.Hero())
	f.Hold(command.Resume, 1)
	if got := *f.siege(); f.Over() || got.Wave != 1 || got.Clock != 1 || f.Result().Score != 70 || f.growth().Ranks[0] != 2 ||
		wounds(f.Hero()) > 0 || len(f.All("censer_bearer")) != 1 || f.World.CrowdSize() > 1 {
		t.Errorf("resumed at %+v with %+v and %d spirits", got, f.Result(), f.World.CrowdSize())
	}
}

func TestASaveFromOtherRulesResumesAtItsWaveWithItsLevelUpsToSpend(t *testing.T) {
	before := siege(t)
	before.growth().Level, before.growth().Taken = 5, 5
	before.skipTo(3)
	at, setup := before.Checkpoint(), before.Setup
	setup.From = &at
	f := fight{simtest.New(t, setup)}
	for f.Hold(0, 1); horde.Choosing(f.World); f.tap(command.Interact) {
		f.Hold(0, horde.DeafTicks)
	}
	if f.siege().Wave != 3 || f.growth().Taken != 5 || len(f.All("cross_bearer")) != 2 {
		t.Errorf("resumed at %+v with %+v", *f.siege(), *f.growth())
	}
}

func TestAFallenPartnerRisesWithTheNextWave(t *testing.T) {
	f := square(t, 2).empty()
	f.Hold(0, 1)
	f.Player(1).Teleport(f.Hero().Position().Add(fixed.V(150, 0)))
	if f.kill(f.Player(1)); f.Over() {
		t.Fatal("one death lost the run")
	}
	if f.skipTo(1); f.Player(1).Dead() {
		t.Error("the partner stayed down")
	}
}

func TestEveryEliteWarnsBeforeItHurtsAndCanBeDodged(t *testing.T) {
	for _, kind := range []string{"cross_bearer", "censer_bearer", "sexton"} {
		harm := func(held command.Command) int {
			f := quiet(t)
			f.row(kind).Speed = 0
			foe := f.put(kind, 80, 0)
			f.UntilState(0, foe, "windup")
			if warning := f.UntilState(0, foe, "attack"); warning < second/2 {
				t.Errorf("the %s warns for %d ticks", kind, warning)
			}
			f.Hold(held, second/2)
			f.Hold(0, 3*second/2)
			return wounds(f.Hero())
		}
		if still, moved := harm(0), harm(command.Down); still == 0 || moved > 0 {
			t.Errorf("the %s does %d to one who stands, and %d to one who steps aside", kind, still, moved)
		}
	}
}

func TestTheBossDoesTwiceAsMuchAtHalfHealth(t *testing.T) {
	volley := func(health int) int {
		f := quiet(t)
		f.row("estadea").Speed = 0
		boss := f.put("estadea", 100, 0)
		boss.Health().Now = health
		f.UntilState(0, boss, "attack")
		return len(f.All("corpse_light"))
	}
	if whole, hurt := volley(200), volley(100); whole == 0 || hurt != 2*whole {
		t.Errorf("it fires %d, and then %d", whole, hurt)
	}
}
