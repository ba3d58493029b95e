package dungeon_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
	"threeroads/systems/dungeon"
)

func TestSpectresNeitherSeeIntoASafeZoneNorEnterIt(t *testing.T) {
	run := start(t, []string{"SS......", "SS......"}, at("start", 1, 0), with(at("spectre_grey", 4, 0), "facing", "left"))
	spectre := run.Find("spectre_grey")
	if run.Hold(0, simtest.Second); findings(run).Seen {
		t.Fatal("it saw in")
	}
	run.UntilState(command.Right, spectre, "alert")
	for range 5 * simtest.Second {
		if run.Hold(command.Left, 1); spectre.Box().Min.X < 2*systems.Tile {
			t.Fatal("it came in")
		}
	}
	if !findings(run).Seen || lost(run.Hero()) > 0 {
		t.Errorf("findings %+v; the hero lost %d", findings(run), lost(run.Hero()))
	}
}

func TestNoBlowKnocksASpectreIntoASafeZoneOrAPit(t *testing.T) {
	for _, row := range []string{"..SSS", "..OOO"} {
		run := start(t, []string{row}, at("start", 0, 0), with(at("spectre_grey", 1, 0), "facing", "left"))
		if run.Hold(command.Attack, 25); lost(run.Find("spectre_grey")) == 0 || run.Find("spectre_grey").Box().Max.X > 2*systems.Tile {
			t.Errorf("in %s it ended at %v", row, run.Find("spectre_grey").Box())
		}
	}
}

func TestASpectreThatGivesChaseAlertsThoseNearIt(t *testing.T) {
	run := start(t, simtest.Room(24, 5), at("start", 1, 2), with(at("spectre_grey", 5, 2), "facing", "left"), at("spectre_red", 10, 2), at("spectre_blue", 16, 2))
	run.UntilEvent(0, components.Shouted)
	if run.Hold(0, simtest.Second/2); run.Find("spectre_red").State() != systems.Chase || run.Find("spectre_blue").State() != "patrol" {
		t.Errorf("the near one is in %s, the far one in %s", run.Find("spectre_red").State(), run.Find("spectre_blue").State())
	}
}

func TestAGuardGoesBackToItsPostAndFacesAsBefore(t *testing.T) {
	run := start(t, cloister, at("start", 12, 2), with(at("spectre_grey", 12, 5), "facing", "up"))
	guard := run.Find("spectre_grey")
	run.UntilState(0, guard, systems.Chase)
	moveTo(run.Hero(), 0, 0)
	run.UntilState(0, guard, "patrol")
	if run.Hold(0, 2*simtest.Second); *guard.Facing() != fixed.V(0, -1) || *guard.Position() != systems.Pixels(guard.Object().Feet) {
		t.Errorf("it is at %v, facing %v", guard.Position(), guard.Facing())
	}
}

func TestASpectreThatSeesARatFreezesBlindForAWhile(t *testing.T) {
	run := start(t, simtest.Room(12, 5), at("start", 1, 2), at("rat", 9, 2), at("spectre_grey", 6, 2))
	spectre := run.Find("spectre_grey")
	run.UntilState(0, spectre, "frozen")
	moveTo(run.Hero(), 8, 2)
	if ticks := run.Until(0, "it sees the hero", func() bool { return findings(run).Seen }); ticks < spectre.Stats.Tower.Freeze.Ticks() {
		t.Errorf("it saw the hero after %d ticks", ticks)
	}
	run.UntilEvent(0, components.Hurt) // and the rat cannot keep it frozen
}

func TestABlueSpectreTeleportsToAnAlarmAndLaterHome(t *testing.T) {
	rows := []string{".#........#....", "##........#...."}
	run := start(t, rows, at("start", 4, 0), with(at("spectral_eye", 8, 0), "facing", "left"), at("spectre_blue", 12, 0), at("spectre_grey", 12, 1))
	blue := run.Find("spectre_blue")
	if run.UntilState(0, blue, "appear"); column(blue) != 7 || column(run.Find("spectre_grey")) != 12 {
		t.Fatalf("it appeared in column %d", column(blue))
	}
	run.UntilEvent(0, components.Hurt)
	moveTo(run.Hero(), 0, 0)
	untilAt(run, blue, 12, 0)
}

func TestABlueSpectreAnswersNoEyeBeyondItsEarshot(t *testing.T) {
	for earshot, want := range map[string]bool{"200": true, "180": false} { // the eye is 192 from its post
		run := start(t, corridor(24), at("start", 4, 0), with(at("spectral_eye", 8, 0), "facing", "left"), with(at("spectre_blue", 20, 0), "earshot", earshot))
		if run.Hold(0, simtest.Second); (column(run.Find("spectre_blue")) != 20) != want {
			t.Errorf("with an earshot of %s it is in column %d", earshot, column(run.Find("spectre_blue")))
		}
	}
}

func TestTwoBlueSpectresLandApart(t *testing.T) {
	run := start(t, corridor(24), at("start", 4, 0), with(at("spectral_eye", 8, 0), "facing", "left"), at("spectre_blue", 20, 0), at("spectre_blue", 22, 0))
	blues := run.All("spectre_blue")
	if run.UntilState(0, blues[1], "appear"); column(blues[0]) != 7 || column(blues[1]) != 6 {
		t.Errorf("they are in columns %d and %d", column(blues[0]), column(blues[1]))
	}
}

func TestAnAlarmAlsoTurnsTheSpectresNearTheEye(t *testing.T) {
	run := start(t, corridor(24), at("start", 4, 0), with(at("spectral_eye", 8, 0), "facing", "left"), at("spectre_grey", 12, 0), at("spectre_red", 20, 0))
	if run.Hold(0, simtest.Second/2); run.Find("spectre_grey").State() != systems.Chase || run.Find("spectre_red").State() != "patrol" {
		t.Errorf("the near one is in %s, the far one in %s", run.Find("spectre_grey").State(), run.Find("spectre_red").State())
	}
}

func TestABlueSpectreThatIsStruckComesBackBehindTheHeroIfThereIsRoom(t *testing.T) {
	for heroColumn, hurt := range map[int]bool{4: true, 0: false} {
		run := start(t, corridor(12), at("start", heroColumn, 0), with(at("spectre_blue", heroColumn+3, 0), "facing", "left"))
		blue := run.Find("spectre_blue")
		for run.Result().Ticks < 5*simtest.Second && lost(run.Hero()) == 0 && !blue.Dead() {
			tap(run, command.Attack)
		}
		if (lost(run.Hero()) > 0) != hurt || blue.Dead() == hurt {
			t.Errorf("slashing east from column %d, the hero lost %d and it lost %d", heroColumn, lost(run.Hero()), lost(blue))
		}
	}
}

func TestATurningEyeLooksAllRoundAndASlashPutsItOut(t *testing.T) {
	for turns, seen := range map[string]bool{"true": true, "false": false} {
		run := start(t, simtest.Room(9, 7), at("start", 3, 3), with(at("spectral_eye", 4, 3), "turns", turns))
		if run.Hold(0, 7*simtest.Second); findings(run).Seen != seen {
			t.Errorf("with turns %s: %+v", turns, findings(run))
		}
		run.UntilEvent(command.Attack, components.Died)
	}
}

func TestDarkShortensSightExceptInARedSpectresGlow(t *testing.T) {
	for _, c := range []struct {
		dark, other string
		seen        bool
	}{{"false", "pot", true}, {"true", "pot", false}, {"true", "spectre_red", true}} {
		lvl := leveltest.New(t, level.Dungeon, simtest.Room(12, 5), at("start", 4, 2),
			with(at("spectre_grey", 9, 2), "facing", "left"), with(at(c.other, 2, 2), "facing", "left"))
		lvl.Properties["dark"] = c.dark
		run := simtest.New(t, sim.Setup{Level: lvl})
		if run.Hold(0, 2); run.Find("spectre_grey").SeesPlayer() != c.seen {
			t.Errorf("%+v is not so", c)
		}
	}
}

func TestASpectresPropertiesReplaceItsStats(t *testing.T) {
	bred := with(patrolling("spectre_grey", false, [2]int{1, 0}, [2]int{20, 0}), "speed", "60", "chase_speed", "120", "sight", "160")
	run := start(t, corridor(24), at("start", 16, 0), bred)
	spectre := run.Find("spectre_grey")
	run.Hold(0, 5)
	walked := spectre.Travel().Len()
	run.UntilState(0, spectre, "alert")
	gap := spectre.ToQuarry().Len().Round()
	run.UntilState(0, spectre, systems.Chase)
	if (walked-fixed.One).Abs() > fixed.One/100 || gap < 158 || spectre.Travel().X != 2*fixed.One {
		t.Errorf("it walked at %v, saw from %d and chased at %v", walked, gap, spectre.Travel().X)
	}
}

func TestASpectresRecordCountsWhatItSawAndDidAndOutlivesIt(t *testing.T) {
	for _, kind := range []string{"spectre_grey", "spectre_red"} {
		run := start(t, corridor(20), at("start", 0, 0), with(at(kind, 3, 0), "facing", "left"), at("spectre_blue", 19, 0))
		run.UntilEvent(0, components.Hurt)
		watched := run.Result().Ticks
		run.World.ECS.Destroy(run.Find(kind).Entity)
		records := dungeon.Records(run.World)
		if len(records) != 2 || records[0].Object != 1 || records[0].Damage != 1 || records[0].Watched != watched || records[1].Watched != 0 {
			t.Errorf("after %d ticks with a %s: %+v", watched, kind, records)
		}
	}
}
