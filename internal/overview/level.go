package overview

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"sync"

	"threeroads/internal/atlas"
	"threeroads/internal/level"
	"threeroads/internal/look"
	"threeroads/internal/mosaic"
	"threeroads/internal/scenery"
	"threeroads/internal/tiled"
	"threeroads/resources"
)

// overhangCells is how far from its own cell a tile may draw.
const overhangCells = 4

// scene is a level's parts. Many brushes may paint it at once.
type scene struct {
	cells    image.Rectangle
	dresser  *level.Dresser
	pictures []level.Pictures
	things   []scenery.Piece // props and entities
	strips   []look.Strip    // behind it, if it is no more than a screenful
	sprites  *atlas.Atlas
	pages    []func() (*image.NRGBA, error)
}

// OfLevel returns a level as the game dresses it, with its entities, but unlit and with no sky.
func OfLevel(lvl *level.Level) (*Picture, error) {
	s, err := newScene(lvl)
	if err != nil {
		return nil, err
	}
	return s.picture(), nil
}

func (s *scene) picture() *Picture {
	return &Picture{image.Rectangle{Max: s.cells.Max.Mul(level.TileSize)}, s.paint}
}

func newScene(lvl *level.Level) (*scene, error) {
	s := &scene{cells: image.Rect(0, 0, lvl.Width, lvl.Height)}
	var err error
	if s.dresser, err = lvl.Dresser(); err != nil {
		return nil, err
	}
	if s.pictures, _, err = lvl.Pictures(); err != nil {
		return nil, err
	}
	if s.sprites, err = atlas.Load(resources.Atlas); err != nil {
		return nil, err
	}
	for page := range s.sprites.Pages {
		s.pages = append(s.pages, sync.OnceValues(func() (*image.NRGBA, error) { return s.sprites.Image(page) }))
	}
	s.things = s.dresser.Props().Pieces
	return s, s.addEntities(lvl)
}

func (s *scene) addEntities(lvl *level.Level) error {
	actors, err := look.Library{Files: resources.Looks}.Actors(string(lvl.World))
	for _, o := range lvl.Objects {
		facing := look.Down
		if o.Height > o.Width { // a door in a wall that runs up the screen
			facing = look.Side
		}
		if name, offset := actors[o.Class].Resting(o.Class, facing, s.sprites.Has); name != "" {
			for _, feet := range footings(&o, actors[o.Class]) {
				s.things = append(s.things, scenery.Piece{Sprite: name, At: feet.Add(offset), Feet: feet, Layer: scenery.Sorted, Alpha: 1})
			}
		}
	}
	return err
}

// mostCopies keeps stray rectangles from filling the memory.
const mostCopies = 256

// footings is where an object is drawn: once, or in each of its cells if it is built of them.
func footings(o *level.Object, actor *look.Actor) (all []image.Point) {
	columns, rows := max(1, o.Width/level.TileSize), max(1, o.Height/level.TileSize)
	if !actor.Stack && !actor.InCells {
		columns, rows = 1, 1
	}
	first := image.Point(o.Feet).Sub(image.Pt((columns-1)*level.TileSize/2, 0))
	for i := range min(columns*rows, mostCopies) {
		all = append(all, first.Add(image.Pt(i%columns, -i/columns).Mul(level.TileSize)))
	}
	return all
}

func (s *scene) paint(b *brush) error {
	view, night := b.canvas.Rect, color.NRGBA{R: 0x12, G: 0x10, B: 0x1f, A: 0xff}
	draw.Draw(b.canvas, view, image.NewUniform(night), image.Point{}, draw.Src)
	region := image.Rectangle{Min: view.Min.Div(level.TileSize), Max: view.Max.Div(level.TileSize)}.Inset(-overhangCells)
	tiles := s.dresser.Tiles(region.Intersect(s.cells))
	err := s.paintSky(b)
	pieces := func(from []scenery.Piece, layers ...scenery.Layer) {
		for _, piece := range from {
			if slices.Contains(layers, piece.Layer) {
				err = cmp.Or(err, s.piece(b, piece))
			}
		}
	}
	flat := func(in scenery.Layer) {
		for i, from := range [...][]scenery.Piece{tiles, s.things} {
			for _, own := range s.pictures {
				if own.In == in && own.Beneath == (i == 0) {
					b.layer(own.Layer)
				}
			}
			pieces(from, in)
		}
	}
	flat(scenery.Back)
	flat(scenery.Ground)
	flat(scenery.Top)
	standing := slices.DeleteFunc(slices.Concat(tiles, s.things), func(p scenery.Piece) bool { return p.Layer != scenery.Sorted && p.Layer != scenery.Bright })
	slices.SortStableFunc(standing, func(a, b scenery.Piece) int { return cmp.Compare(a.Feet.Y, b.Feet.Y) })
	pieces(standing, scenery.Sorted, scenery.Bright)
	flat(scenery.Front)
	return err
}

func (s *scene) piece(b *brush, p scenery.Piece) error {
	frames, err := s.sprites.Frames(p.Sprite)
	if err != nil {
		return err
	}
	frame := frames[p.Phase%len(frames)]
	stamp := mosaic.Stamp{At: p.At, Art: mosaic.Art{Size: image.Pt(frame.W, frame.H)}}
	if !p.TopLeft {
		stamp.At = p.At.Sub(image.Pt(frame.W/2, frame.H))
	}
	if p.Flip {
		stamp.Art.Flips = tiled.FlipHorizontal
	}
	stamp.Art.Source = stamp.Art.Bounds().Add(image.Pt(frame.X, frame.Y))
	if stamp.Art.Picture, err = s.pages[frame.Page](); err == nil {
		b.stamp(stamp, tiled.Effect{Opacity: float64(p.Alpha), Tint: tiled.Plain().Tint})
	}
	return err
}
