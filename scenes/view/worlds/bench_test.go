package worlds_test

import (
	"testing"

	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/platform/platformtest"
	"threeroads/resources"
	"threeroads/scenes/view"
	"threeroads/scenes/view/worlds"
)

// BenchmarkAFrame draws the first screen of each world.
func BenchmarkAFrame(b *testing.B) {
	for _, world := range level.Worlds() {
		b.Run(string(world), func(b *testing.B) {
			window := platformtest.Open(b)
			stage := gfxtest.Must(view.LoadStage(window, gfxtest.Must(lang.Load(resources.Text))(b)))(b)
			v := gfxtest.Must(worlds.Open(stage, firstGame(b, world)))(b)
			b.ReportAllocs()
			for b.Loop() {
				v.Draw(1)
				v.DrawHUD()
				stage.Canvas.Flush()
				window.Present()
			}
		})
	}
}
