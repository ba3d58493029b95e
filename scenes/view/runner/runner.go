// Package runner is the HUD of the Hedge Run: coins, distance, the best run, the time of day and powers.
package runner

import (
	"image"

	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/look"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	"threeroads/systems"
	rules "threeroads/systems/runner"
)

const (
	digits     = 5
	margin     = gfx.Width - 8
	wordGap    = 4
	flashTicks = 64
	toastTicks = 120
)

type extras struct {
	view.Basic
	dial   dial
	powers powers
	way    way

	milestone int // the score that is being flashed
	flash     int // ticks of flashing left
	ahead     int // ticks since the best score was passed
}

// New returns the runner's extras.
func New(stage *view.Stage) (view.Extras, error) {
	x := &extras{}
	var err error
	if x.powers.bubble, err = stage.Sprites.Animation("shield_bubble"); err != nil {
		return nil, err
	}
	return x, stage.Sprites.Find(map[string]**gfx.Sprite{
		"icon_sun": &x.dial.sun, "icon_moon": &x.dial.moon, "coast_dial": &x.dial.face, "mission_bell": &x.way.bell,
		"pickup_shield": &x.powers.shield, "pickup_magnet": &x.powers.magnet,
	})
}

// Lengths fits the scenery to the stretches and days that the rules count in.
func (x *extras) Lengths(f *view.Frame) look.Lengths {
	plan := &rules.Tuning(f.Game.World).Course
	pixels := func(metres int) int { return (plan.Metre.Num() * fixed.Num(metres)).Round() }
	return look.Lengths{Lap: pixels(len(plan.Stretches) * int(plan.Stretch)), Cycle: pixels(2 * int(plan.Day))}
}

func (x *extras) Reset() {
	x.flash, x.ahead, x.way.flagged, x.way.toast = 0, 0, 0, 0
	clear(x.powers.praise[:])
}

func (x *extras) DrawAir(f *view.Frame) { x.powers.drawOnRunners(f) }

func (x *extras) Tick(f *view.Frame) {
	score := components.Run.Get(f.ECS()).Score
	x.powers.tick(f)
	x.way.tick(f)
	x.flash = max(0, x.flash-1)
	if len(components.Milestone.Read(f.ECS())) > 0 {
		x.milestone, x.flash = score, flashTicks
	}
	if f.Best > 0 && score > f.Best {
		x.ahead++
	}
}

func (x *extras) DrawHUD(f *view.Frame) {
	f.HUD.Coins(image.Pt(9, 8), components.Run.Get(f.ECS()).Coins)
	x.dial.draw(f)
	score, style := x.readout(f)
	drawScore(f, score, style.Aligned(text.Right))
	drawBest(f, max(f.Best, score))
	x.way.draw(f)
	x.powers.drawTimers(f)
	drawRace(f)
	f.HUD.Toast(f.Words.Text("runner.new_best"), x.ahead-1, toastTicks)
}

// readout returns the score to show. A milestone's round number is held while
// it flashes, since the score itself changes too fast to read.
func (x *extras) readout(f *view.Frame) (int, text.Style) {
	switch {
	case x.flash == 0 || f.Game.Over():
		return components.Run.Get(f.ECS()).Score, hud.Plain()
	case f.Blink(x.flash):
		return x.milestone, hud.Gold()
	}
	return x.milestone, hud.Plain()
}

func drawScore(f *view.Frame, score int, style text.Style) {
	unit := f.HUD.Display.Draw(f.Canvas, f.Words.Text("runner.metres"), image.Pt(margin, 9), style)
	f.HUD.Display.DrawNumber(f.Canvas, score, digits, image.Pt(unit.Min.X-wordGap, 9), style)
}

// sky returns the style of pale blue lettering.
func sky() text.Style {
	return text.Style{Color: gfx.RGB(0xb0ecf0), Lower: gfx.RGB(0x66bce4), Edge: hud.Plain().Edge}
}

func drawBest(f *view.Frame, best int) {
	style := sky().Aligned(text.Right)
	top := 9 + f.HUD.Display.LineHeight
	number := f.HUD.Display.DrawNumber(f.Canvas, best, digits, image.Pt(margin, top), style)
	f.HUD.Display.Draw(f.Canvas, f.Words.Text("runner.best"), image.Pt(number.Min.X-wordGap, top), style)
}

// drawRace shows, at the foot of the screen, each of two runners' near misses, which settle a tie, or that they are out.
func drawRace(f *view.Frame) {
	const top = gfx.Height - 36
	apart := f.HUD.Display.Grow(40)
	if f.Game.Players() == 1 || rules.Waiting(f.Game.World) { // the controls are shown there
		return
	}
	for a := range f.Game.World.Actors(systems.Players) {
		number, font := a.Player().Number, f.HUD.Display
		at := image.Pt(gfx.Width/2-apart-2*hud.BadgeSize+number*2*apart, top)
		f.HUD.Badge(number, at)
		at = at.Add(image.Pt(hud.BadgeSize+wordGap, (hud.BadgeSize-font.Height)/2))
		if a.Dead() {
			font.Draw(f.Canvas, f.Words.Text("partner.out"), at, hud.Plain())
			continue
		}
		at.X = font.Draw(f.Canvas, "+", at, hud.Gold()).Max.X + 1
		font.DrawNumber(f.Canvas, rules.Of(a).NearMisses, 1, at, hud.Gold())
	}
}
