package fixed

// Box is a rectangle that includes Min and excludes Max, so boxes that only
// share an edge do not overlap.
type Box struct{ Min, Max Vec }

// Standing is the box of the given size whose bottom centre is at feet.
func Standing(feet, size Vec) Box {
	left := feet.X - size.X/2
	return Box{Vec{left, feet.Y - size.Y}, Vec{left + size.X, feet.Y}}
}

// Centre is the middle.
func (b Box) Centre() Vec { return Vec{(b.Min.X + b.Max.X) / 2, (b.Min.Y + b.Max.Y) / 2} }

// Moved is the box shifted by an offset.
func (b Box) Moved(by Vec) Box { return Box{b.Min.Add(by), b.Max.Add(by)} }

// Grown is the box with each side pushed out, or in where by is negative.
func (b Box) Grown(by Vec) Box { return Box{b.Min.Sub(by), b.Max.Add(by)} }

// Contains reports whether the point is inside.
func (b Box) Contains(p Vec) bool {
	return b.Min.X <= p.X && p.X < b.Max.X && b.Min.Y <= p.Y && p.Y < b.Max.Y
}

// Overlaps reports whether the boxes share any area.
func (b Box) Overlaps(c Box) bool {
	return b.Min.X < c.Max.X && c.Min.X < b.Max.X && b.Min.Y < c.Max.Y && c.Min.Y < b.Max.Y
}

// Swept is the smallest box round the whole of a move.
func (b Box) Swept(move Vec) Box {
	return Box{
		Vec{b.Min.X + min(0, move.X), b.Min.Y + min(0, move.Y)},
		Vec{b.Max.X + max(0, move.X), b.Max.Y + max(0, move.Y)},
	}
}

// Meets reports whether b overlaps c at any moment of a straight move,
// however long.
func (b Box) Meets(move Vec, c Box) bool {
	if !b.Swept(move).Overlaps(c) {
		return false
	}
	if move.X == 0 || move.Y == 0 {
		return true
	}
	// The only other axis that can separate them is the one across the move.
	gap := c.Min.Add(c.Max).Sub(b.Min.Add(b.Max))
	size := c.Max.Sub(c.Min).Add(b.Max.Sub(b.Min))
	return (gap.X*move.Y - gap.Y*move.X).Abs() < size.X*move.Y.Abs()+size.Y*move.X.Abs()
}
