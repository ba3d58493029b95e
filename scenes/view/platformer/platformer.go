// Package platformer adds the Lost Templar's own drawing to a view: wind, the
// chains of moving platforms, and a HUD with the clock, the relics and the fight.
package platformer

import (
	"errors"
	"image"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/sim"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
)

type extras struct {
	view.Basic

	prizes           *Prizes
	standing, fallen *gfx.Sprite // crosses
	chain, pulley    *gfx.Sprite
	streak, twinkle  gfx.Animation
	shams            masonry

	fight components.ArenaData // the locked arena, or the last that was
	age   int                  // ticks since it locked or opened
	duel  bool                 // whether that fight is the boss's
	boss  hud.BossBar
	veil  int // how dark the screen is round a return to a checkpoint, up to veilTicks
	find  find
	sign  sign
}

// New returns the platformer's extras.
func New(stage *view.Stage) (view.Extras, error) {
	x := &extras{shams: newMasonry()}
	var problems [4]error
	x.prizes, problems[0] = NewPrizes(stage)
	x.streak, problems[1] = stage.Sprites.Animation("wind_streak")
	problems[2] = stage.Sprites.Find(map[string]**gfx.Sprite{
		"icon_cross": &x.standing, "icon_cross_fallen": &x.fallen, "chain": &x.chain, "pulley": &x.pulley,
	})
	x.twinkle, problems[3] = stage.Sprites.Animation("sparkle")
	return x, errors.Join(problems[:]...)
}

func (x *extras) Reset() {
	x.fight, x.age, x.boss, x.veil = components.ArenaData{}, 0, hud.BossBar{High: true}, 0
	x.find, x.sign = find{}, sign{}
}

func (x *extras) Tick(f *view.Frame) {
	x.followFight(f)
	x.followVeil(f)
	x.find.follow(f)
	x.followSign(f)
}

func (x *extras) DrawHUD(f *view.Frame) {
	x.drawVeil(f)
	x.Basic.DrawHUD(f)
	x.prizes.DrawRelics(image.Pt(8, 22+14*f.Game.Players()), *components.Relics.Get(f.ECS()))
	drawClock(f)
	x.drawName(f)
	drawCountdown(f)
	x.sign.draw(f)
	x.find.draw(f)
	x.drawFight(f)
}

func drawClock(f *view.Frame) {
	const colon, top = gfx.Width/2 - 4, 8
	seconds, font := f.Game.Result().Ticks/sim.TicksPerSecond, f.HUD.Display
	font.DrawNumber(f.Canvas, seconds/60, 1, image.Pt(colon, top), hud.Plain().Aligned(text.Right))
	after := font.Draw(f.Canvas, ":", image.Pt(colon+1, top), hud.Plain()).Max.X
	font.DrawNumber(f.Canvas, seconds%60, 2, image.Pt(after+1, top), hud.Plain())
}

// drawName introduces the level, in the corner that an arena's foes take later.
func (x *extras) drawName(f *view.Frame) {
	const nameTicks, top, margin = 4 * sim.TicksPerSecond, 8, 8 // then pixels
	font := f.HUD.Display
	if y := min(top, nameTicks-f.Ticks); y > -font.Height && x.fight.Most == 0 {
		font.Draw(f.Canvas, f.Words.Text(f.Game.World.Level.Name), image.Pt(gfx.Width-margin, y), hud.Gold().Aligned(text.Right))
	}
}

var levers = ecs.NewQuery(components.Hold)

// drawCountdown shows what is left of each timed switch, which is soon off the screen.
func drawCountdown(f *view.Frame) {
	bar := gfx.Box(gfx.Width/2-40, 23, 80, 3)
	for lever := range f.Game.World.Actors(levers) {
		if left := lever.Status().Timer; left > 0 {
			f.HUD.Bar(bar, left, *components.Hold.Get(f.ECS(), lever.Entity), hud.Gold().Lower)
			bar = bar.Add(image.Pt(0, 6))
		}
	}
}
