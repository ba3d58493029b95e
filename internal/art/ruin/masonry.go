package ruin

import (
	"fmt"

	"threeroads/internal/art/paint"
)

// masonry is the stone that one setting's terrain is built of.
type masonry struct {
	name   string      // begins the name of each sprite
	stone  paint.Style // recolours the granite source tiles
	gloom  paint.Color // what the stone sinks into with depth
	haze   paint.Color // the wall behind the playfield: a colour of the distance, and never of the stone
	rim    paint.Color // edges that face the light
	column string      // a column's shadow, body, lit side and highlight
}

const (
	courseHeight = 8
	stoneTiles   = 4 // ruin_0 to ruin_3
	courseTiles  = 5 // tiles of depth until the stone is as dark as it gets
)

func (m masonry) paint(p *paint.Page) {
	for depth := range courseTiles {
		p.AddFrames(fmt.Sprintf("%s_course%d", m.name, depth), stoneTiles, func(i int) *paint.Layer { return m.course(p, depth, i) })
	}
	p.AddFrames(m.name+"_stain", 2, func(i int) *paint.Layer {
		stain := p.Layer(paint.TileSize, courseHeight)
		stain.Fill(paint.Alpha(m.gloom, .2+.2*float64(i)))
		return stain
	})
	p.AddFrames(m.name+"_wall", stoneTiles, func(i int) *paint.Layer { return m.wall(p, i) })
	p.AddFrames(m.name+"_quoin_left", 3, func(i int) *paint.Layer { return m.quoins(p, i, m.rim) })
	p.AddFrames(m.name+"_quoin_right", 3, func(i int) *paint.Layer { return m.quoins(p, i, paint.Mix(m.rim, m.gloom, .45)).With(paint.Flip) })
	p.AddFrames(m.name+"_corbels", 2, func(i int) *paint.Layer { return m.corbels(p, i) })
	p.Add(m.name+"_ledge", p.Sprite("ledge").With(m.stone))
	m.paintWallEdges(p)
	m.paintColumn(p)
	m.paintNiches(p)
	p.Terrain = []string{m.name + "_course0_0", m.name + "_ledge", "spikes", m.name + "_shaft", m.name + "_wall_0"}
}

func (m masonry) tile(p *paint.Page, variant int) *paint.Layer {
	return p.Sprite(fmt.Sprintf("ruin_%d", variant)).With(m.stone)
}

// course is a tile so many tiles below the surface. Its lower stones straddle
// two tiles, so only the upper one varies: the rules stain the others.
func (m masonry) course(p *paint.Page, depth, variant int) *paint.Layer {
	darkness := [2 * courseTiles]float64{0, .04, .26, .38, .58, .66, .8, .83, .91, .9}
	tile := m.tile(p, variant)
	upper := darkness[2*depth]
	if depth > 0 {
		upper += (1 - upper) * [stoneTiles]float64{0, .3, .12, -.2}[variant]
	}
	tile.Rect(0, 0, tile.W, courseHeight, paint.Alpha(m.gloom, upper))
	tile.Rect(0, courseHeight, tile.W, courseHeight, paint.Alpha(m.gloom, darkness[2*depth+1]))
	return tile
}

// quoins are the corner stones of a wall's left end. They jut by up to three pixels, which tooths it.
func (m masonry) quoins(p *paint.Page, variant int, edge paint.Color) *paint.Layer {
	l := p.Layer(paint.TileSize, paint.TileSize)
	for row, inset := range [3][2]int{{0, 3}, {1, 3}, {2, 0}}[variant] {
		length := 12 - 5*row
		stone := m.tile(p, 0).Crop(paint.TileSize-length, 0, length, courseHeight)
		stone.Fill(paint.Alpha(m.gloom, .08+.12*float64((row+variant)%3)))
		stone.Rect(0, 0, 1, courseHeight, '0')
		stone.Rect(1, 0, 1, courseHeight-1, edge)
		l.Draw(stone, inset, row*courseHeight)
	}
	return l
}

// corbels are the ragged stones under an overhang.
func (m masonry) corbels(p *paint.Page, variant int) *paint.Layer {
	l := p.Layer(paint.TileSize, courseHeight)
	l.DressedStone(0, 0, 9-2*variant, 5+variant, paint.Ramp("ih0"))
	l.DressedStone(9-2*variant, 0, 7+2*variant, 7-3*variant, paint.Ramp("ih0"))
	l = l.With(m.stone)
	l.ShadeRect(0, 0, l.W, l.H, paint.Alpha(m.gloom, .15))
	return l
}

// wall is a tile of the wall behind the playfield. It is flat, with a mere hint of joints, since only what is solid has relief.
func (m masonry) wall(p *paint.Page, variant int) *paint.Layer {
	l := p.Layer(paint.TileSize, paint.TileSize)
	l.Fill(m.haze)
	joint := paint.Mix(m.haze, m.gloom, .22)
	l.Rect(0, l.H-1, l.W, 1, joint)
	switch variant {
	case 1:
		l.Rect(4, 0, 1, l.H, joint)
	case 2:
		l.Rect(11, 0, 1, l.H, joint)
		l.Rect(2, 5, 4, 1, paint.Mix(m.haze, m.rim, .08))
	case 3:
		l.Rect(7, 9, 3, 1, joint)
		l.Rect(9, 10, 3, 1, joint)
	}
	return l
}

// paintWallEdges makes the broken top and the toothed end of the wall behind the playfield.
func (m masonry) paintWallEdges(p *paint.Page) {
	lit := paint.Color(m.column[2])
	p.AddFrames(m.name+"_wall_top", 3, func(i int) *paint.Layer {
		l := p.Layer(paint.TileSize, courseHeight+2)
		l.Sprite(m.name+"_wall_2", 0, 1)
		l.Rect([3]int{0, 9, 0}[i], 0, [3]int{7, 7, 16}[i], courseHeight+1, paint.Erase)
		l.Rim(lit, paint.Top|paint.Left)
		return l
	})
	end := p.Layer(6, paint.TileSize)
	end.Sprite(m.name+"_wall_1", 1, 0)
	end.Rect(0, courseHeight, 5, courseHeight, paint.Erase)
	end.Rim(lit, paint.Left)
	p.Add(m.name+"_wall_end", end)
}

func (m masonry) paintColumn(p *paint.Page) {
	tones := paint.Ramp(m.column)
	shaft := p.Layer(paint.TileSize, paint.TileSize)
	for x, tone := range [...]int{0, 3, 2, 2, 1, 1, 1, 0, 0, 0} {
		shaft.Rect(3+x, 0, 1, shaft.H, tones[tone])
	}
	shaft.Rect(4, 11, 8, 1, tones[0])
	p.Add(m.name+"_shaft", shaft)

	block := []paint.Color{tones[3], tones[2], tones[0]}
	capital := p.Layer(paint.TileSize, 10)
	capital.DressedStone(2, 6, 12, 4, block)
	capital.DressedStone(0, 0, 16, 7, block)
	p.Add(m.name+"_capital", capital)
}
