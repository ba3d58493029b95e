package editor

import (
	"image"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/prop"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
	"threeroads/scenes/view"
)

// stride is how much of the map each screenful adds to a view that is zoomed out. Every zoom divides it.
var stride = image.Pt(gfx.Width, 256)

// picture is the map as the game draws it, a screenful at a time.
type picture struct {
	sketch        *view.Sketch // nil if the map cannot be drawn
	props         []prop.Placed
	screen, whole gfx.Target
	drawnFor      camera     // of whole, which a distant view keeps until something changes
	part          gfx.Sprite // of screen; as a local it would escape to the heap
}

func (p *picture) load(c *gfx.Canvas) (err error) {
	if p.screen, err = c.NewTarget(); err != nil {
		return err
	}
	p.whole, err = c.NewTarget()
	return err
}

// followPicture takes in a change. Tiles are read straight from the map, so only props and structure need a new sketch.
func (e *Editor) followPicture(restructured bool) {
	p := &e.picture
	var props []prop.Placed
	for _, thing := range e.things {
		if spec := e.catalog.kind(thing.Class).prop; spec != nil {
			props = append(props, prop.Placed{Prop: spec, Feet: thing.Feet, Flip: thing.Value("flip") == "true"})
		}
	}
	if restructured || !slices.Equal(props, p.props) {
		var err error
		if p.sketch, err = e.Stage.Sketch(e.kit.Draft(e.doc.Map, props)); err != nil {
			e.warn(e.explain(err))
		}
	} else if p.sketch != nil {
		p.sketch.Retile()
	}
	p.props, p.drawnFor = props, camera{}
}

func (e *Editor) drawMap() {
	c, p := e.canvas(), &e.picture
	if e.camera.zoom >= 0 {
		e.drawScreenfuls()
		return
	}
	if p.drawnFor != e.camera {
		p.drawnFor = e.camera
		screen := c.SetTarget(p.whole)
		e.drawScreenfuls()
		c.SetTarget(screen)
	}
	c.DrawTarget(p.whole, gfx.Style{})
}

func (e *Editor) drawScreenfuls() {
	c, p, whole := e.canvas(), &e.picture, image.Rectangle{Max: e.camera.size}
	c.Clear(ui.Void)
	c.Outline(e.camera.box(whole).Inset(-1), widget.Slate)
	seen := e.camera.visible().Intersect(whole)
	if p.sketch == nil || seen.Empty() {
		return
	}
	p.sketch.Cover(seen)
	for y := seen.Min.Y; y < seen.Max.Y; y += stride.Y {
		for x := seen.Min.X; x < seen.Max.X; x += stride.X {
			// The game's camera never leaves the map, and its skies count on that.
			corner := image.Pt(max(0, min(x, whole.Dx()-gfx.Width)), max(0, min(y, whole.Dy()-gfx.Height)))
			target := c.SetTarget(p.screen)
			p.sketch.Draw(corner, e.Kit.Age, e.camera.zoom >= 0)
			c.SetTarget(target)
			part, screen := gfx.Box(x, y, stride.X, stride.Y).Intersect(seen), p.screen.Sprite()
			p.part = screen.Part(part.Sub(corner))
			c.Stretch(&p.part, e.camera.box(part), gfx.Style{})
		}
	}
}
