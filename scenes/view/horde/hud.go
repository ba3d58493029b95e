package horde

import (
	"image"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/stats"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	"threeroads/systems"
	"threeroads/systems/horde"
)

const margin = 6 // pixels

// hours are the messages that tell how far the night has gone, as each wave of a siege after the first begins.
var hours = [...]string{
	"horde.hour.at_ten", "horde.hour.at_eleven", "horde.hour.at_midnight", "horde.hour.at_one", "horde.hour.at_two",
	"horde.hour.at_three", "horde.hour.at_four", "horde.hour.at_five", "horde.hour.at_six",
}

func (x *extras) DrawHUD(f *view.Frame) {
	w := f.Game.World
	x.drawThreats(f)
	x.Basic.DrawHUD(f)
	x.drawRests(f)
	drawWave(f)
	x.drawLevel(f)
	if x.hasBoss {
		f.HUD.Boss(&x.boss, f.Words.Text("horde.boss"))
		f.HUD.Notch(&x.boss, bossParts/2)
	}
	switch siege := components.Siege.Get(w.ECS); {
	case horde.Choosing(w):
		x.drawOffer(f)
	case siege.Dawn > 0:
		f.HUD.Toast(f.Words.Text("horde.dawn"), siege.Dawn, toastTicks)
	case f.Game.Over():
	case horde.LastStand(w):
		f.HUD.Toast(f.Words.Text("horde.boss_comes"), siege.Clock, toastTicks)
	case horde.PackAge(w) >= 0:
		f.HUD.Toast(f.Words.Text("horde.pack"), horde.PackAge(w), toastTicks)
	case siege.Wave == 0 && siege.Clock >= toastTicks:
		f.HUD.Toast(f.Words.Text("horde.gather"), siege.Clock-toastTicks, 2*toastTicks)
	case siege.Wave == 0 && !horde.Endless(w):
		f.HUD.Toast(f.Words.Text("horde.hold"), siege.Clock, toastTicks)
	case siege.Wave > 0 && siege.Wave <= len(hours) && !horde.Endless(w):
		f.HUD.Toast(f.Words.Text(hours[siege.Wave-1]), siege.Clock, toastTicks)
	case siege.Wave > 0:
		f.HUD.Toast(f.Words.Text("horde.more"), siege.Clock, toastTicks)
	}
}

// drawWave shows the wave, the clock and the score on a plate. A siege counts down to its boss, and an endless run counts up.
func drawWave(f *view.Frame) {
	w, font := f.Game.World, f.HUD.Display
	width, lineHeight := font.Grow(96), font.Height+4
	siege, tuning := components.Siege.Get(w.ECS), horde.Tuning(w)
	plate := gfx.Box(gfx.Width-margin-width, margin, width, 2*lineHeight+9)
	left, right := plate.Min.Add(image.Pt(margin, margin)), image.Pt(plate.Max.X-margin, plate.Min.Y+margin)
	f.HUD.Panel(plate)
	font.DrawNumber(f.Canvas, w.Run().Score, 1, right.Add(image.Pt(0, lineHeight)), hud.Plain().Aligned(text.Right))
	if horde.LastStand(w) {
		font.Draw(f.Canvas, f.Words.Text("horde.last_stand"), left, hud.Gold())
		return
	}
	font.Draw(f.Canvas, f.Words.Text("horde.wave"), left, hud.Gold())
	ticks, count := siege.Wave*tuning.WaveLasts.Ticks()+siege.Clock, hud.Gold().Aligned(text.Right)
	if waves := len(tuning.Waves) - 1; !horde.Endless(w) {
		ticks = max(0, waves*tuning.WaveLasts.Ticks()-ticks+stats.TicksPerSecond-1)
		right.X = font.DrawNumber(f.Canvas, waves, 1, right, count).Min.X - 1
		right.X = font.Draw(f.Canvas, "/", right, count).Min.X - 1
	}
	font.DrawNumber(f.Canvas, siege.Wave+1, 1, right, count)
	seconds, pen := ticks/stats.TicksPerSecond, left.Add(image.Pt(0, lineHeight))
	pen.X = font.DrawNumber(f.Canvas, seconds/60, 1, pen, hud.Plain()).Max.X + 1
	pen.X = font.Draw(f.Canvas, ":", pen, hud.Plain()).Max.X + 1
	font.DrawNumber(f.Canvas, seconds%60, 2, pen, hud.Plain())
}

// drawLevel shows the flames gathered towards the next level-up.
func (x *extras) drawLevel(f *view.Frame) {
	const width = 120
	w, bar := f.Game.World, gfx.Box((gfx.Width-width)/2, margin+3, width, 4)
	growth := components.Growth.Get(w.ECS)
	f.Canvas.Draw(x.flame, image.Pt(bar.Min.X-3-x.flame.Size.X, bar.Max.Y+2-x.flame.Size.Y), gfx.Style{})
	f.HUD.Bar(bar, growth.Flames, horde.Needed(w), green)
	f.HUD.Display.DrawNumber(f.Canvas, growth.Level+1, 1, image.Pt(bar.Max.X+4, margin+4-f.HUD.Display.Height/2), hud.Plain())
}

// drawRests shows, at each hero's feet, how soon the toll and the dash will be ready.
func (x *extras) drawRests(f *view.Frame) {
	for hero := range f.Game.World.Actors(systems.LivingPlayers) {
		r, tuning, at := horde.Ringer(hero), &hero.Stats.Horde, f.Feet(hero.Entity).Sub(x.corner)
		gauge := func(y, left, whole int, color gfx.Color) {
			if left > 0 {
				f.HUD.Bar(gfx.Box(at.X-7, at.Y+y, 14, 1), max(0, whole-left), max(1, whole), color)
			}
		}
		gauge(7, r.TollRest, tuning.Toll.Every.Ticks(), amber)
		gauge(9, r.DashRest, tuning.Dash.Every.Ticks(), blue)
	}
}

// drawThreats puts a mark at the screen's edge for each elite beyond it.
func (x *extras) drawThreats(f *view.Frame) {
	within := gfx.Screen().Inset(margin + x.threat.Size.X/2)
	for foe := range f.Game.World.Actors(horde.Elites) {
		if at := f.Feet(foe.Entity).Sub(x.corner); !at.In(gfx.Screen()) {
			at = image.Pt(min(max(at.X, within.Min.X), within.Max.X), min(max(at.Y, within.Min.Y), within.Max.Y))
			f.Canvas.Draw(x.threat, at.Sub(x.threat.Size.Div(2)), gfx.Style{})
		}
	}
}
