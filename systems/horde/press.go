package horde

import (
	"threeroads/internal/fixed"
	"threeroads/internal/level"
)

const (
	oneSpirit = 256 // what each adds to the press
	nodeGap   = 8   // pixels
)

// press is how thick the crowd is, at the corners of a fine grid. Each spirit shares its
// weight among the four corners round it, and is pushed down the slope of the others'.
// So pushing costs the same for each spirit however many are pressed together.
type press struct {
	stride int
	nodes  []int32
}

func newPress(width, height int) press {
	const perCell = level.TileSize / nodeGap
	return press{width*perCell + 1, make([]int32, (width*perCell+1)*(height*perCell+1))}
}

func (p *press) clear() { clear(p.nodes) }

// locate returns the corner above and left of a point on the map, and how far past it the point is, in 256ths.
func (p *press) locate(at fixed.Vec) (node int, across, down int32) {
	const step = uint64(nodeGap * fixed.One / 256)
	x, y := uint64(at.X)/step, uint64(at.Y)/step
	return int(y/256)*p.stride + int(x/256), int32(x % 256), int32(y % 256)
}

// shares divides oneSpirit among four corners: top left, top right, bottom left and bottom right.
func shares(across, down int32) (a, b, c, d int32) {
	d = across * down >> 8
	return oneSpirit - across - down + d, across - d, down - d, d
}

// pair is a corner, and the one to its right.
func (p *press) pair(node int) *[2]int32 { return (*[2]int32)(p.nodes[node:]) }

func (p *press) add(at fixed.Vec) {
	node, across, down := p.locate(at)
	a, b, c, d := shares(across, down)
	top, bottom := p.pair(node), p.pair(node+p.stride)
	top[0] += a
	top[1] += b
	bottom[0] += c
	bottom[1] += d
}

// feel returns the press of the others on a spirit that has been added, and how it rises to the right and downwards.
func (p *press) feel(at fixed.Vec) (others, slopeX, slopeY int32) {
	const steepest = 2 * oneSpirit // so that a crush cannot fling anyone
	node, across, down := p.locate(at)
	a, b, c, d := shares(across, down)
	top, bottom := p.pair(node), p.pair(node+p.stride)
	a, b, c, d = top[0]-a, top[1]-b, bottom[0]-c, bottom[1]-d
	above, below := a+(b-a)*across>>8, c+(d-c)*across>>8
	slopeX, slopeY = b-a+(d-c-b+a)*down>>8, below-above
	return above + slopeY*down>>8, min(steepest, max(-steepest, slopeX)), min(steepest, max(-steepest, slopeY))
}
