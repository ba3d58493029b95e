package tale

import (
	"cmp"
	"errors"
	"image"
	"math"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/particle"
	"threeroads/scenes/view"
)

const (
	frameTicks = 8
	bobTicks   = 90
	phaseTicks = 13 // between the copies of a figure, so that they are out of step
)

// picture is a painting, or strips of scenery, with what moves over it. It is a function of time alone.
type picture struct {
	Picture string
	Strips  []strip
	Figures []figure
	Weather []weather

	painting *gfx.Sprite
}

// figure is an animation that stands in some places, and may move or fade once. talesFile explains the fields.
type figure struct {
	Sprite       string
	At           [][2]int
	Move         [2]float64
	Fade         [2]float32
	From, Until  int
	Stagger, Bob int
	Ticks        int
	Flip         bool

	frames gfx.Animation
}

type weather struct {
	Particles string
	Count     int

	kind *particle.Kind
}

// prepare looks up every name.
func (p *picture) prepare(stage *view.Stage) error {
	var err error
	if len(p.Strips) == 0 {
		p.painting, err = stage.Sprites.Sprite(p.Picture)
	}
	problems := []error{err}
	for i := range p.Strips {
		p.Strips[i].frames, err = stage.Sprites.Animation(p.Strips[i].Sprite)
		problems = append(problems, err)
	}
	for i := range p.Figures {
		p.Figures[i].frames, err = stage.Sprites.Animation(p.Figures[i].Sprite)
		problems = append(problems, err)
	}
	for i := range p.Weather {
		p.Weather[i].kind, err = stage.Particles(p.Weather[i].Particles)
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

// draw shows it at a time, in ticks from 0.
func (p *picture) draw(c *gfx.Canvas, time float64) {
	if p.painting != nil {
		c.Draw(p.painting, image.Point{}, gfx.Style{})
	}
	for i := range p.Strips {
		p.Strips[i].draw(c, time)
	}
	for i := range p.Figures {
		p.Figures[i].draw(c, time)
	}
	for i, w := range p.Weather {
		w.kind.DrawField(c, particle.Field{Seed: gfx.Noise(0).Fork(i), Count: w.Count}, time)
	}
}

func (f *figure) draw(c *gfx.Canvas, time float64) {
	for i, at := range f.At {
		share := max(0, min(1, (time-float64(f.From+i*f.Stagger))/float64(max(1, f.Until-f.From))))
		own := time + float64(i*phaseTicks)
		bob := float64(f.Bob) * math.Sin(own*2*math.Pi/bobTicks)
		feet := image.Pt(at[0]+int(f.Move[0]*share), at[1]+int(math.Round(f.Move[1]*share+bob)))
		style := gfx.Style{Flip: f.Flip, Fade: f.Fade[0] + (f.Fade[1]-f.Fade[0])*float32(share)}
		c.Stand(f.frames.Loop(int(own), cmp.Or(f.Ticks, frameTicks)), feet, style)
	}
}
