package worlds_test

import (
	"io/fs"
	"strings"
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/command"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/sim"
	"threeroads/resources"
	"threeroads/scenes/view"
	"threeroads/scenes/view/worlds"
)

func TestEveryMapOfTheTownIsDrawnWithoutAllocatingAsTheBellsComeHome(t *testing.T) {
	window := platformtest.Open(t)
	stage := gfxtest.Must(view.LoadStage(window, gfxtest.Must(lang.Load(resources.Text))(t)))(t)
	bells := strings.Fields("bells_1 bell_dungeon bells_2 bell_platformer bells_3 bell_runner")
	for _, file := range gfxtest.Must(fs.Glob(resources.Levels, "levels/town/*.tmx"))(t) {
		lvl := gfxtest.Must(level.Parse(file, gfxtest.Must(fs.ReadFile(resources.Levels, file))(t)))(t)
		for home := range 4 {
			game := gfxtest.Must(sim.New(sim.Setup{Level: lvl, Flags: bells[:2*home]}))(t)
			v := gfxtest.Must(worlds.Open(stage, game))(t)
			frame := func() {
				game.Step(command.Set{})
				v.Tick()
				v.Draw(0.5)
				v.DrawHUD()
				stage.Canvas.Flush()
			}
			if allocations := alloctest.Count(2, frame); allocations > 0 {
				t.Errorf("%s with %d bells: %v allocations a frame", file, home, allocations)
			}
		}
	}
}

func TestEverythingInTheTownHasAnActor(t *testing.T) {
	actors := gfxtest.Must(looks.Actors(string(level.Town)))(t)
	for _, row := range firstGame(t, level.Town).World.Stats.Rows() {
		if row.Behaviour != "" && actors[row.Name] == nil {
			t.Errorf("the town has no actor for %s", row.Name)
		}
	}
}
