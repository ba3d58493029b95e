package runner

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
)

func TestAMilestoneIsHeldAndFlashedAndThenTheScoreRunsOn(t *testing.T) {
	lvl, err := level.Shipped(level.Runner, "endless")
	if err != nil {
		t.Fatal(err)
	}
	game, err := sim.New(sim.Setup{Level: lvl})
	if err != nil {
		t.Fatal(err)
	}
	x, f := &extras{}, &view.Frame{Stage: &view.Stage{Comfort: view.Comfort{Flashes: 1}}, Game: game}
	components.Course.Get(f.ECS()).Handmade = true // keeps the track clear
	golden, plain, shown := 0, 0, 0
	for tick := 0; tick < 2000 && shown <= 100; tick++ {
		game.Step(command.Set{command.Jump})
		x.Tick(f)
		score, style := x.readout(f)
		switch shown = score; {
		case style == hud.Gold() && score != 100:
			t.Fatalf("%d flashed", score)
		case style == hud.Gold():
			golden++
		case score == 100:
			plain++
		}
	}
	if golden != flashTicks/2 || plain != flashTicks/2 {
		t.Errorf("100 was gold for %d ticks and plain for %d, want %d of each", golden, plain, flashTicks/2)
	}
	if score := game.Result().Score; shown != score || score <= 101 {
		t.Errorf("after the flash %d is shown, and the score is %d", shown, score)
	}
}
