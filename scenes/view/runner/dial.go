package runner

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
)

// dial shows the time of day, as a needle between a sun and a moon.
type dial struct{ sun, moon, face *gfx.Sprite }

func (d dial) draw(f *view.Frame) {
	const left, top = 192, 6
	f.HUD.Panel(gfx.Box(left, top, 96, 15))
	f.Canvas.Draw(d.sun, image.Pt(left+5, top+4), gfx.Style{})
	f.Canvas.Draw(d.moon, image.Pt(left+84, top+4), gfx.Style{})
	f.Canvas.Draw(d.face, image.Pt(left+16, top+6), gfx.Style{})
	needle := gfx.Box(left+16+int(darkness(f.Cycle)*float64(d.face.Size.X-2)), top+4, 2, 7)
	f.Canvas.Fill(needle.Inset(-1), hud.Plain().Edge)
	f.Canvas.Fill(needle, hud.Plain().Color)
}

// darkness is the needle's place, from 0 at the sun to 1 at the moon, at a share
// of a day and a night. It creeps through the day's colours, crosses the
// sunset's at the half, and sweeps back at dawn.
func darkness(cycle float64) float64 {
	marks := [...]struct{ cycle, place float64 }{{0, 0}, {.45, .35}, {.52, .8}, {.75, 1}, {.95, .8}, {1, 0}}
	for i, to := range marks[1:] {
		if from := marks[i]; cycle < to.cycle {
			return from.place + (to.place-from.place)*(cycle-from.cycle)/(to.cycle-from.cycle)
		}
	}
	return 0
}
