package backdrop

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"

	"threeroads/internal/datafile"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/light"
)

// stepTicks is how long each frame of a traveller's animation shows.
const stepTicks = 8

// traveller is someone or something that goes round a route: the hero, the bus, a boat at its mooring.
type traveller struct {
	Parts  []part
	Route  route
	Ease   bool
	Turns  bool  // mirrored while it goes left
	Shadow int   // half its width
	Floor  uint8 // its least tint
	Lights []light.Lamp
}

type part struct {
	Sprite, Moving string
	Offset         [2]int
	Color          gfx.Color // in place of the tint of the light
	Add, Flip      bool

	still, moving gfx.Animation
}

func loadTravellers(files fs.FS, sprites *gfx.Sprites) ([]traveller, error) {
	var file struct{ Traveller []traveller }
	if err := datafile.Read(files, travellersFile, &file); err != nil {
		return nil, err
	}
	for i := range file.Traveller {
		if err := file.Traveller[i].prepare(sprites); err != nil {
			return nil, fmt.Errorf("%s: traveller %d: %w", travellersFile, i+1, err)
		}
	}
	return file.Traveller, nil
}

// prepare checks the route and looks up the sprites.
func (t *traveller) prepare(sprites *gfx.Sprites) error {
	for i := range t.Parts {
		p := &t.Parts[i]
		var err error
		if p.still, err = sprites.Animation(p.Sprite); err != nil {
			return err
		}
		if p.moving, err = sprites.Animation(cmp.Or(p.Moving, p.Sprite)); err != nil {
			return err
		}
	}
	return t.Route.check()
}

func (t *traveller) shine(lighting *light.Layer, time float64) {
	feet, _ := t.Route.at(time, t.Ease)
	for i := range t.Lights {
		lighting.Add(t.Lights[i].Shine(feet, time, 0))
	}
}

// stand draws the traveller's shadow, and queues its parts.
func (t *traveller) stand(b *Backdrop, time float64) {
	feet, heading := t.Route.at(time, t.Ease)
	if t.Shadow > 0 {
		b.canvas.Shadow(feet, t.Shadow, b.setting.Shadow)
	}
	tint := b.lighting.Tint(feet, t.Floor)
	for i := range t.Parts {
		p := &t.Parts[i]
		frames := p.still
		if heading != 0 {
			frames = p.moving
		}
		style := gfx.Style{Tint: p.Color.Or(tint), Flip: p.Flip != (t.Turns && heading < 0)}
		if p.Add {
			style.Blend = gfx.Add
		}
		frame := frames.Loop(int(time), stepTicks)
		b.queue.Add(feet.Y, frame, gfx.Standing(feet.Add(image.Pt(p.Offset[0], p.Offset[1])), frame.Size), style)
	}
}
