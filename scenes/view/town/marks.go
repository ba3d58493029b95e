package town

import (
	"errors"
	"image"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/gfx"
	"threeroads/internal/script"
	"threeroads/scenes/view"
	"threeroads/systems"
	"threeroads/systems/town"
)

const (
	heroHeight = 24 // pixels; whatever says nothing is marked this high too
	headroom   = 2  // between a head and its mark
	markTicks  = 20
)

var (
	people  = ecs.NewQuery(components.Roam)
	objects = ecs.NewQuery(components.Origin)
)

// marks are the bubbles that float over heads.
type marks struct {
	talk, errand, reward gfx.Animation
	heights              map[string]int // of each speaker, in pixels
}

func loadMarks(lines map[string]line, sprites *gfx.Sprites) (marks, error) {
	m := marks{heights: map[string]int{}}
	var problems [3]error
	m.talk, problems[0] = sprites.Animation("mark_talk")
	m.errand, problems[1] = sprites.Animation("mark_errand")
	m.reward, problems[2] = sprites.Animation("mark_reward")
	for _, said := range lines {
		name := said.who + "_down"
		if !sprites.Has(name) { // a thing, such as the bus
			name = said.who
		}
		if sprites.Has(name) {
			standing, err := sprites.Sprite(name)
			if err != nil {
				return m, err
			}
			m.heights[said.who] = standing.Size.Y
		}
	}
	return m, errors.Join(problems[:]...)
}

// over is the map pixel that a mark stands on.
func (m *marks) over(f *view.Frame, a systems.Actor) image.Point {
	height, known := m.heights[a.Stats.Name]
	if !known {
		height = heroHeight
	}
	return f.Feet(a.Entity).Sub(image.Pt(0, height+headroom))
}

// news is the mark of someone with an errand to give or to pay for, or nil.
func (m *marks) news(errands []*script.Errand, who string, flags script.Flags) gfx.Animation {
	for _, errand := range errands {
		switch {
		case errand.Giver != who:
		case !flags.Has(errand.Asked):
			return m.errand
		case flags.Has(errand.Done) && !flags.Has(errand.Paid):
			return m.reward
		}
	}
	return nil
}

// drawMarks shows who has news, and which heroes could talk to something.
func (x *extras) drawMarks(f *view.Frame) {
	w := f.Game.World
	sought, _ := town.Sought(w)
	for person := range w.Actors(people) {
		if mark := x.marks.news(x.script.Errands, person.Stats.Name, flags(f)); mark != nil && person.Entity != sought.Entity {
			f.Canvas.Stand(mark.Loop(f.Ticks, markTicks), x.marks.over(f, person), gfx.Style{})
		}
	}
	for hero := range w.Actors(systems.Players) {
		near, found := town.Near(hero)
		if !found {
			continue
		}
		at := x.marks.over(f, hero)
		if components.Roam.Has(w.ECS, near.Entity) && near.Position().Y < hero.Position().Y { // or it would hide their face
			at = x.marks.over(f, near)
		}
		f.Canvas.Stand(x.marks.talk.Loop(f.Ticks, markTicks), at, gfx.Style{})
	}
}
