package runner

import (
	"image"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/stats"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	"threeroads/systems"
	rules "threeroads/systems/runner"
)

const (
	warningTicks = 120 // a power blinks for this long before it ends
	praiseTicks  = 45
	bubbleTicks  = 11 // a frame
	headroom     = 44 // pixels from the feet to what floats over the head
)

// powers shows what each runner carries, and has just earned.
type powers struct {
	shield, magnet *gfx.Sprite
	bubble         gfx.Animation
	praise         [command.MaxPlayers]int // ticks left to show a near miss's bonus
}

func (p *powers) tick(f *view.Frame) {
	for i := range p.praise {
		p.praise[i] = max(0, p.praise[i]-1)
	}
	for _, miss := range components.NearMiss.Read(f.ECS()) {
		p.praise[components.Player.Get(f.ECS(), miss.Entity).Number] = praiseTicks
	}
}

// styleOf makes a power blink faint as it runs out.
func styleOf(f *view.Frame, ticksLeft int) gfx.Style {
	if ticksLeft <= warningTicks && f.Blink(ticksLeft) {
		return gfx.Style{Fade: 0.7}
	}
	return gfx.Style{}
}

// drawOnRunners draws in map pixels.
func (p *powers) drawOnRunners(f *view.Frame) {
	for a := range f.Game.World.Actors(systems.LivingPlayers) {
		runner, feet, number := rules.Of(a), f.Feet(a.Entity), a.Player().Number
		over, font := feet.Sub(image.Pt(0, headroom)), f.HUD.Display
		if runner.Shield > 0 {
			f.Canvas.Stand(p.bubble.Loop(f.Ticks, bubbleTicks), feet.Add(image.Pt(0, 6)), styleOf(f, runner.Shield))
		}
		if runner.Magnet > 0 {
			f.Canvas.Stand(p.magnet, feet.Sub(image.Pt(16, 22)), styleOf(f, runner.Magnet))
		}
		if left := p.praise[number]; left > 0 {
			at := over.Sub(image.Pt(16, 10+(praiseTicks-left)/4))
			at.X = font.Draw(f.Canvas, f.Words.Text("runner.near_miss"), at, hud.Plain()).Max.X + wordGap
			at.X = font.Draw(f.Canvas, "+", at, hud.Gold()).Max.X + 1
			font.DrawNumber(f.Canvas, int(a.Stats.Course.NearMiss.Coins), 1, at, hud.Gold())
		}
	}
}

// drawTimers lists, under the best score, how long each power has left.
func (p *powers) drawTimers(f *view.Frame) {
	bar := gfx.Box(margin-32, 42, 32, 3)
	timer := func(icon *gfx.Sprite, left int, power stats.Power) {
		if left > 0 {
			f.Canvas.Draw(icon, bar.Min.Sub(image.Pt(19, 6)), gfx.Style{})
			f.HUD.Bar(bar, left, power.Lasts.Ticks(), hud.Plain().Color)
			bar = bar.Add(image.Pt(0, 18))
		}
	}
	for a := range f.Game.World.Actors(systems.LivingPlayers) {
		timer(p.shield, rules.Of(a).Shield, a.Stats.Course.Powers.Shield)
		timer(p.magnet, rules.Of(a).Magnet, a.Stats.Course.Powers.Magnet)
	}
}
