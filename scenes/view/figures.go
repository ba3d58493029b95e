package view

import (
	"image"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/gfx/camera"
	"threeroads/internal/level"
	"threeroads/internal/look"
	"threeroads/internal/nav"
	"threeroads/scenes/view/actor"
)

const (
	figureReach = 160 // pixels off the screen from which an entity or its light may still show
	shadowCells = 6   // how far below something its shadow can fall
	steadyTicks = 10  // a spell of safety this short, such as a dash, is not blinked through
	phaseTicks  = 11  // between the animations of neighbouring entities whose state never ages
)

var placed = ecs.NewQuery(components.Kind, components.Position, components.State)

// kind is what the view knows of one row of the stats.
type kind struct {
	name    string
	states  []string // in the order that fsm.Status counts them
	costume *actor.Costume
	effects [][]effect // by state
	stirs   []stir     // by state
}

// gatherFigures lists the entities that can be seen.
func (v *View) gatherFigures() {
	v.figures = v.figures[:0]
	near := v.Canvas.Visible().Inset(-figureReach)
	for e := range placed.Each(v.ECS()) {
		if feet := v.Feet(e); feet.In(near) {
			if figure := v.figureOf(e, feet); figure.Dress() {
				v.figures = append(v.figures, figure)
			}
		}
	}
}

func (v *View) figureOf(e ecs.Entity, feet image.Point) actor.Figure {
	w := v.ECS()
	k, memory, facing := &v.kinds[*components.Kind.Get(w, e)], v.memoryOf(e), *components.Facing.Get(w, e)
	from, to := stepOf(w, e)
	status := components.State.Get(w, e)
	f := actor.Figure{
		Costume: k.costume, State: k.states[status.State], Age: status.Age, Phase: e.Index(),
		Feet: feet, Walked: feet.X, Ground: feet.Y, Height: components.Size.Get(w, e).Y.Round(),
		Step:   camera.Vec{X: to.X - from.X, Y: to.Y - from.Y},
		Facing: look.Side, Left: memory.facesLeft(facing),
		Squash: memory.squashAt(v.Ticks),
	}
	if v.Ticks < memory.flashEnds {
		f.Flash = v.Comfort.Flashes
	}
	if v.Comfort.Outlines && !components.Crowd.Has(w, e) { // round thousands, they would hide the few that matter
		f.Outline = v.outlineOf(e)
	}
	if player := components.Player.Get(w, e); player != nil && player.Number > 0 {
		f.Costume = v.partner
	}
	f.Blink = v.Ticks < memory.faintEnds
	if len(k.states) == 1 { // with nothing to decide, its machine is never stepped
		f.Age = v.Ticks + e.Index()*phaseTicks
	}
	if rate := v.Game.World.Stats.Row(*components.Kind.Get(w, e)).AnimationRate; rate != 0 {
		f.Age, f.Walked = rate.Of(fixed.Int(f.Age)).Round(), rate.Of(fixed.Int(f.Walked)).Round()
	}
	switch down := facing.Cardinal().Y; {
	case down > 0:
		f.Facing = look.Down
	case down < 0:
		f.Facing = look.Up
	}
	if spell := components.Invulnerable.Get(w, e); spell != nil && components.Player.Has(w, e) && !components.Dead.Has(w, e) {
		f.Blink = spell.Ticks > steadyTicks && v.Blink(spell.Ticks)
	}
	if v.sideView && k.costume.Shadow > 0 {
		f.Ground = v.groundBelow(feet)
	}
	return f
}

// groundBelow returns the top of the first thing to stand on beneath a point, or a y too far down for a shadow.
func (v *View) groundBelow(feet image.Point) int {
	column, first := feet.X/level.TileSize, (feet.Y+level.TileSize-1)/level.TileSize
	for row := first; row < first+shadowCells; row++ {
		if cell := v.Game.World.Grid.At(nav.Point{X: column, Y: row}); cell == level.Solid || cell == level.Ledge || cell == level.Low {
			return row * level.TileSize
		}
	}
	return feet.Y + 1<<16
}
