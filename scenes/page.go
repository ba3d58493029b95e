package scenes

import "threeroads/internal/input"

// page is a scene that lives in a package of its own.
type page interface {
	Update(in input.Frame)
	Tick()
	Draw(fraction float64)
	Name() string
}

// paged makes a scene of a page.
type paged struct{ page }

func (p paged) update(in input.Frame) { p.Update(in) }
func (p paged) tick()                 { p.Tick() }
func (p paged) draw(fraction float64) { p.Draw(fraction) }
func (p paged) name() string          { return p.Name() }
