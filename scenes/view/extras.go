package view

import (
	"image"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/camera"
	"threeroads/internal/look"
	"threeroads/internal/sim"
	"threeroads/systems"
)

var (
	players       = ecs.NewQuery(components.Player)
	livingPlayers = players.Without(components.Dead)
)

// Extras is what one world adds to its view. Embed Basic, and write only what differs.
type Extras interface {
	// Lengths is asked once, as the view opens.
	Lengths(f *Frame) look.Lengths
	// Setting names the look of the level, as the view comes to it.
	Setting(f *Frame) string
	// Intercept returns the commands that the game is to have, less any that only the view has a use for.
	Intercept(f *Frame, commands command.Set) command.Set
	// Reset is called when the view opens, and at each restart.
	Reset()
	// Tick is called after each step, while its events can be read.
	Tick(f *Frame)
	// DrawFloor draws in map pixels, over the ground and under the actors.
	DrawFloor(f *Frame)
	// DrawAir draws in map pixels, over the actors and under the foreground.
	DrawAir(f *Frame)
	// DrawHUD draws in screen pixels.
	DrawHUD(f *Frame)
}

// Basic is the Extras that shows hearts and coins, and nothing more.
type Basic struct{}

// Lengths leaves the scenery as it is laid out.
func (Basic) Lengths(*Frame) look.Lengths { return look.Lengths{} }

// Setting is the level's own.
func (Basic) Setting(f *Frame) string { return f.Game.World.Level.Look }

// Intercept keeps nothing back.
func (Basic) Intercept(_ *Frame, commands command.Set) command.Set { return commands }

// Reset does nothing.
func (Basic) Reset() {}

// Tick does nothing.
func (Basic) Tick(*Frame) {}

// DrawFloor draws nothing.
func (Basic) DrawFloor(*Frame) {}

// DrawAir draws nothing.
func (Basic) DrawAir(*Frame) {}

// DrawHUD draws a row of hearts for each player at the top left, and the coins below.
func (Basic) DrawHUD(f *Frame) {
	const rowHeight = 14
	w, rows := f.ECS(), 0
	for a := range f.Game.World.Actors(players) {
		if a.Health() != nil {
			f.drawHearts(a, image.Pt(8, 7+rowHeight*a.Player().Number))
			rows++
		}
	}
	f.HUD.Coins(image.Pt(9, 7+rowHeight*rows), components.Run.Get(w).Coins)
}

// Frame is the moment being shown.
type Frame struct {
	*Stage
	Game      *sim.Game
	Ticks     int      // since the view was opened or reset
	Fraction  float64  // how far the picture is from the tick before to the latest
	Cycle     float64  // the share of the setting's stages gone by, such as a day and a night
	Best      int      // the best score on this level, which the view's owner sets
	Loadout   []string // what the players have on: the setup's, unless the extras change it
	Ghosts    []Ghost  // of other runs, which the owner moves
	SoundCues bool     // whether effects that stand in for sight are played; the owner sets it too

	cues []Cue
}

// Sound plays an effect that belongs to no place on the map. Call it from Extras.Tick.
func (f *Frame) Sound(name string) {
	f.cues = append(f.cues, Cue{Sound: name, Volume: 1, Player: Everyone})
}

// ECS returns the game's entities, to be read and not changed.
func (f *Frame) ECS() *ecs.World { return f.Game.World.ECS }

// Time returns the moment in ticks.
func (f *Frame) Time() float64 { return max(0, float64(f.Ticks-1)+f.Fraction) }

// Feet returns the map pixel where an entity is drawn.
func (f *Frame) Feet(e ecs.Entity) image.Point {
	from, to := stepOf(f.ECS(), e)
	return from.Toward(to, f.Fraction).Pixel()
}

// stepOf returns where an entity was before the latest tick, and after it.
func stepOf(w *ecs.World, e ecs.Entity) (from, to camera.Vec) {
	return pixels(*components.Previous.Get(w, e)), pixels(*components.Position.Get(w, e))
}

func pixels(v fixed.Vec) camera.Vec {
	return camera.Vec{X: float64(v.X) / float64(fixed.One), Y: float64(v.Y) / float64(fixed.One)}
}

// Area is an entity's box, in map pixels.
func Area(a systems.Actor) image.Rectangle {
	return image.Rectangle{Min: pixels(a.Box().Min).Pixel(), Max: pixels(a.Box().Max).Pixel()}
}

// DrawAsGround draws a sprite from its top left, as dark or as bright as the ground behind its middle.
func (f *Frame) DrawAsGround(sprite *gfx.Sprite, at image.Point, fade float32) {
	middle := at.Add(sprite.Size.Div(2))
	f.Canvas.Draw(sprite, at, gfx.Style{Tint: f.lighting.Tint(middle, 0), Fade: fade})
	f.Canvas.Draw(sprite, at, gfx.Style{Tint: f.lighting.Excess(middle), Fade: fade, Blend: gfx.Add})
}
