// Package prop holds the kinds of scenery that maps place as objects: braziers,
// pillars, houses. docs/levels.md describes their files.
package prop

import (
	"fmt"
	"image"
	"io/fs"

	"threeroads/internal/datafile"
	"threeroads/internal/scenery"
)

// Prop is one kind of scenery.
type Prop struct {
	Blocks   [2]int // width and height in pixels
	Cell     string // what the blocked cells become
	Shadow   int
	Parts    []scenery.Picture
	Lights   []lamp
	Halos    []lamp
	Emitters []emitter
}

type emitter struct {
	Name   string
	Offset scenery.Offset
}

// Load reads props/*.toml. It gives each prop's cell to checkCell.
func Load(files fs.FS, checkCell func(name string) error) (map[string]*Prop, error) {
	return datafile.ReadTables(files, "props/*.toml", func(p *Prop) error {
		if err := p.finish(); err != nil {
			return err
		}
		return checkCell(p.Cell)
	})
}

func (p *Prop) finish() error {
	if p.Cell == "" {
		p.Cell = "solid"
	}
	if min(p.Blocks[0], p.Blocks[1], p.Shadow) < 0 {
		return fmt.Errorf("blocks %v and shadow %d cannot be negative", p.Blocks, p.Shadow)
	}
	for i := range p.Parts {
		if err := p.Parts[i].Finish(scenery.Sorted); err != nil {
			return fmt.Errorf("part %d: %w", i+1, err)
		}
	}
	for _, lamps := range [][]lamp{p.Lights, p.Halos} {
		for i := range lamps {
			if err := lamps[i].finish(); err != nil {
				return err
			}
		}
	}
	return nil
}

// Placed is a prop standing on a map.
type Placed struct {
	*Prop
	Feet image.Point
	Flip bool
}

// Footprint returns the pixels that it blocks, which may be none.
func (p Placed) Footprint() image.Rectangle {
	corner := p.Feet.Sub(image.Pt(p.Blocks[0]/2, p.Blocks[1]))
	return image.Rectangle{corner, corner.Add(image.Pt(p.Blocks[0], p.Blocks[1]))}
}

// AddTo adds all that the prop shows to s, giving its pieces this Order.
func (p Placed) AddTo(s *scenery.Scenery, order int) {
	for i := range p.Parts {
		if piece, drawn := p.Parts[i].Place(p.Feet, i, p.Flip); drawn {
			piece.Order = order
			s.Pieces = append(s.Pieces, piece)
		}
	}
	if p.Shadow > 0 {
		s.Shadows = append(s.Shadows, scenery.Shadow{At: p.Feet, Radius: p.Shadow})
	}
	for _, light := range p.Lights {
		s.Lights = append(s.Lights, light.place(p))
	}
	for _, halo := range p.Halos {
		s.Halos = append(s.Halos, halo.place(p))
	}
	for _, emitter := range p.Emitters {
		s.Emitters = append(s.Emitters, scenery.Emitter{Name: emitter.Name, At: emitter.Offset.From(p.Feet, p.Flip)})
	}
}
