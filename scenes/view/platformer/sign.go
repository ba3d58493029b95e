package platformer

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	rules "threeroads/systems/platformer"
)

// drawSign shows the words of the sign that a knight is at, under the clock.
func drawSign(f *view.Frame) {
	const top, margin = 36, 7 // pixels
	id := rules.SignText(f.Game.World)
	if id == "" {
		return
	}
	words, widest := f.Words.Text(id), f.HUD.Body.Grow(304)
	size := f.HUD.Body.Measure(words, widest)
	corner := image.Pt((gfx.Width-size.X)/2, top+margin)
	f.HUD.Panel(image.Rectangle{Min: corner, Max: corner.Add(size)}.Inset(-margin))
	f.HUD.Body.DrawWrapped(f.Canvas, words, corner, widest, text.Style{Color: hud.Gold().Color})
}
