package platformer_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems/platformer"
)

var (
	pit    = leveltest.UnderSky(5, "....................", "##########......####")
	spikes = leveltest.UnderSky(5, "..........^^^^^^....", "####################")
)

func TestPitsAndSpikesCostAHeartAndReturnHimWithinASecond(t *testing.T) {
	for name, rows := range map[string][]string{"a pit": pit, "spikes": spikes} {
		run, knight := start(t, rows, at("start", 1, 5), at("checkpoint", 5, 5))
		for falls := 1; falls <= 2; falls++ { // the second while he still blinks from the first
			run.Until(right, "he is hurt", func() bool { return lost(knight) == 2*falls })
			ticks := run.UntilState(0, knight, "fallen") + run.UntilState(0, knight, "idle")
			if ticks > second*2/3 || *knight.Position() != *run.Find("checkpoint").Position() || lost(knight) != 2*falls {
				t.Errorf("after %s he is at %v in %d ticks, having lost %d", name, *knight.Position(), ticks, lost(knight))
			}
		}
	}
}

func TestACheckpointHealsOnce(t *testing.T) {
	run, knight := yard(t, 2, at("checkpoint", 5, 10))
	knight.Health().Now = 1
	if run.Hold(right, second); lost(knight) != 0 {
		t.Errorf("he is short of %d", lost(knight))
	}
	knight.Health().Now = 1
	if run.Hold(left, second); knight.Health().Now != 1 {
		t.Error("it healed him again")
	}
}

func TestARunLostBeforeAnyCheckpointStaysLost(t *testing.T) {
	run, _ := start(t, pit, at("start", 1, 5))
	run.Until(right, "he has lost", run.Over)
	if run.Hold(command.Resume, 1); run.Result().Outcome != components.Lost {
		t.Error("it was resumed")
	}
}

func TestARunResumedFromItsCheckpointIsOneReplayThatVerifies(t *testing.T) {
	run := simtest.Start(t, level.Platformer, pit, at("start", 3, 5), at("checkpoint", 5, 5), at("coin", 7, 5), at("exit", 0, 5))
	recorder := replay.NewRecorder(run.Game)
	for !run.Over() {
		recorder.Step(command.Set{right})
	}
	lostAt := run.Result()
	for range 77 { // the results are on the screen
		recorder.Step(command.Set{})
	}
	recorder.Step(command.Set{command.Resume})
	if now := run.Result(); lostAt.Outcome != components.Lost || now.Ticks != lostAt.Ticks+1 || now.Coins != 1 || lost(run.Hero()) != 0 ||
		len(components.Returned.Read(run.World.ECS)) != 1 {
		t.Fatalf("it went from %+v to %+v", lostAt, now)
	}
	for range second {
		recorder.Step(command.Set{left})
	}
	if recorded := recorder.Replay(); recorded.Verify() != nil || recorded.Result.Outcome != "won" {
		t.Errorf("%+v: %v", recorded.Result, recorded.Verify())
	}
}

func TestResumingOpensTheArenaAndRestoresItsBoss(t *testing.T) {
	run, _ := yard(t, 2, at("checkpoint", 3, 10), area("arena", 8, 1, 30, 10), area("gate", 7, 1, 1, 10), at("master", 25, 10))
	run.UntilState(right, run.Find("gate"), "closed")
	run.Find("master").Health().Now = 20
	run.Until(0, "he has lost", run.Over)
	run.Hold(command.Resume, 1)
	if run.Hold(0, second); run.Find("gate").State() != "open" || lost(run.Find("master")) != 0 || run.Find("master").State() != "idle" {
		t.Errorf("the gate is %s and the boss %s", run.Find("gate").State(), run.Find("master").State())
	}
	run.UntilState(right, run.Find("gate"), "closed")
}

func TestAFallInsideAnArenaDoesNotShutHimOut(t *testing.T) {
	run, knight := start(t, pit, at("start", 1, 5), area("arena", 4, 0, 16, 6), area("gate", 3, 0, 1, 6), at("skeleton", 18, 5))
	run.UntilState(right, run.Find("gate"), "closed")
	run.UntilEvent(right, components.Returned)
	if run.Hold(right, second/2); knight.Position().X < 4*tile {
		t.Errorf("he is kept at %d", knight.Position().X.Round())
	}
}

func TestAFallenKnightRejoinsHisPartnerAndADeadOneRisesAtACheckpoint(t *testing.T) {
	run := simtest.New(t, sim.Setup{Level: leveltest.New(t, level.Platformer, pit, at("start", 5, 5), at("checkpoint", 1, 5)), Players: 2})
	run.Player(1).Teleport(fixed.V(120, 96))
	if run.UntilEvent(right, components.Returned); *run.Hero().Position() != *run.Player(1).Position() {
		t.Errorf("he came back at %v", *run.Hero().Position())
	}
	run.Until(right, "he is dead", run.Hero().Dead)
	for range second {
		run.Step(command.Set{0, left})
	}
	if run.Over() || run.Hero().Dead() || run.Hero().Position().X != tile*3/2 {
		t.Errorf("he is %s at %v", run.Hero().State(), *run.Hero().Position())
	}
}

func TestRelicsAreKeptByTheirNumbers(t *testing.T) {
	run, _ := yard(t, 2, at("relic_chalice", 4, 10), at("relic_cross", 4, 3), at("relic_casket", 6, 10))
	if run.Hold(right, second); *components.Relics.Get(run.World.ECS) != 0b101 {
		t.Errorf("he has %03b", *components.Relics.Get(run.World.ECS))
	}
}

func TestAMedalIsWonUpToItsTimeAndNoLater(t *testing.T) {
	medals, err := platformer.Medals(&level.Level{Properties: level.Properties{"gold": "1", "silver": "1.5", "bronze": "2"}})
	for ticks, want := range map[int]string{0: "", 60: "gold", 61: "silver", 90: "silver", 91: "bronze", 120: "bronze", 121: ""} {
		if medal, _ := platformer.Earned(medals, ticks); medal.Name != want || err != nil {
			t.Errorf("%d ticks earn %q, want %q (%v)", ticks, medal.Name, want, err)
		}
	}
	if _, err := platformer.Medals(&level.Level{Properties: level.Properties{"gold": "9", "bronze": "2"}}); err == nil {
		t.Error("bronze may be harder than gold")
	}
}
