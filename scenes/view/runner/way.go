package runner

import (
	"image"

	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	rules "threeroads/systems/runner"
)

// way tells how to set off, how far it is to the bell, and when a flag has been passed.
type way struct {
	bell    *gfx.Sprite
	flagged fixed.Num // the x of the last flag passed, or zero
	toast   int       // ticks left to tell of it
}

func (w *way) tick(f *view.Frame) {
	w.toast = max(0, w.toast-1)
	x := f.Game.Player(0).Respawn().At.X
	if x > w.flagged && !rules.Waiting(f.Game.World) {
		w.toast = toastTicks
	}
	w.flagged = x
}

func (w *way) draw(f *view.Frame) {
	course := components.Course.Get(f.ECS())
	if rules.Waiting(f.Game.World) {
		drawBriefing(f, course.Finish != 0)
	}
	if course.Finish == 0 {
		return
	}
	bar, length := gfx.Box(9, 26, 48, 3), (course.Finish - course.Start.X).Round()
	f.HUD.Bar(bar, (course.Front - course.Start.X).Round(), length, hud.Gold().Lower)
	if w.flagged > 0 {
		f.Canvas.Fill(gfx.Box(bar.Min.X+bar.Dx()*(w.flagged-course.Start.X).Round()/length-1, bar.Min.Y-2, 1, bar.Dy()+4), hud.Plain().Color)
	}
	f.Canvas.Draw(w.bell, image.Pt(bar.Max.X+1, bar.Min.Y-6), gfx.Style{})
	f.HUD.Toast(f.Words.Text("runner.flag"), toastTicks-w.toast, toastTicks)
}

// drawBriefing stands over the sea, clear of the missions and of the runners.
func drawBriefing(f *view.Frame, toBell bool) {
	font, at := f.HUD.Display, image.Pt(gfx.Width/2, 140)
	font.Draw(f.Canvas, f.Words.Text("runner.set_off"), at, hud.Gold().Aligned(text.Centre))
	if !toBell {
		return
	}
	label, unit := f.Words.Text("runner.to_bell"), f.Words.Text("runner.metres")
	at = at.Add(image.Pt(-(font.Width(label)+font.Width("0000")+font.Width(unit))/2-wordGap, font.LineHeight+2))
	at.X = font.Draw(f.Canvas, label, at, hud.Plain()).Max.X + wordGap
	at.X = font.DrawNumber(f.Canvas, rules.MetresToBell(f.Game.World), 1, at, hud.Plain()).Max.X + wordGap
	font.Draw(f.Canvas, unit, at, hud.Plain())
}
