package clip

import "image"

const (
	// transparent is the last index, and the others are colours.
	transparent = 255
	// Colours that agree in the top cellBits of each channel share a cell, and are treated as one.
	cellBits = 6
	cells    = 1 << (3 * cellBits)
	// slack is how much the mean squared error of a pixel may grow before the palette is chosen again.
	// Keeping it from frame to frame stops colours flickering, and leaves more pixels unchanged.
	slack = 4
)

type rgb [3]uint8

func (c rgb) cell() int {
	const dropped = 8 - cellBits
	return int(c[0]>>dropped)<<(2*cellBits) | int(c[1]>>dropped)<<cellBits | int(c[2]>>dropped)
}

// distance is the square of how far apart two colours are.
func (c rgb) distance(other rgb) int {
	r, g, b := int(c[0])-int(other[0]), int(c[1])-int(other[1]), int(c[2])-int(other[2])
	return r*r + g*g + b*b
}

// palette is the colours of a frame. It never dithers, which would spoil pixel art and swell the file.
type palette struct {
	colors  [transparent + 1]rgb
	used    int
	nearest [cells]uint8 // by cell: one more than an index, or zero until it is needed
	allowed int          // the error of a picture beyond which the colours no longer suit
}

// quantise fills in the index of each pixel, with new colours if the old ones no longer suit.
func (p *palette) quantise(picture *image.NRGBA, indices []uint8) {
	if p.used > 0 && p.match(picture, indices) <= p.allowed {
		return
	}
	p.used = copy(p.colors[:], choose(picture, transparent))
	clear(p.nearest[:])
	p.allowed = p.match(picture, indices) + slack*len(indices)
}

// match fills in the indices, and returns the sum of the squared errors.
func (p *palette) match(picture *image.NRGBA, indices []uint8) (total int) {
	for i := range indices {
		color := rgb(picture.Pix[4*i:])
		known := &p.nearest[color.cell()]
		if *known == 0 {
			*known = p.search(color) + 1
		}
		indices[i] = *known - 1
		total += color.distance(p.colors[*known-1])
	}
	return total
}

func (p *palette) search(color rgb) (nearest uint8) {
	least := color.distance(p.colors[0])
	for i, each := range p.colors[:p.used] {
		if distance := color.distance(each); distance < least {
			nearest, least = uint8(i), distance
		}
	}
	return nearest
}
