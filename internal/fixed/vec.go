package fixed

import "math/bits"

// Vec is a position, offset or velocity. Y grows downwards.
type Vec struct{ X, Y Num }

// V converts whole numbers.
func V(x, y int) Vec { return Vec{Int(x), Int(y)} }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale multiplies both parts.
func (v Vec) Scale(by Num) Vec { return Vec{v.X.Mul(by), v.Y.Mul(by)} }

// Dot is the length of v along w, where w is a unit vector.
func (v Vec) Dot(w Vec) Num { return v.X.Mul(w.X) + v.Y.Mul(w.Y) }

// Len is the length.
func (v Vec) Len() Num {
	x, y := uint64(v.X.Abs()), uint64(v.Y.Abs())
	// Squares of more than 31 bits would overflow, so long vectors lose places.
	shift := max(0, bits.Len64(x|y)-31)
	x, y = x>>shift, y>>shift
	return Num(wholeSqrt(x*x+y*y) << shift)
}

// Within reports whether the length is at most reach, without taking a root.
func (v Vec) Within(reach Num) bool {
	return v.X.Abs() <= reach && v.Y.Abs() <= reach && v.Dot(v) <= reach.Mul(reach)
}

// WithLen keeps the direction and sets the length. Zero stays zero.
func (v Vec) WithLen(length Num) Vec {
	have := v.Len()
	if have == 0 {
		return Vec{}
	}
	return Vec{v.X * length / have, v.Y * length / have}
}

// Cardinal is the nearest of left, right, up and down, as a unit vector. An
// exact diagonal counts as sideways.
func (v Vec) Cardinal() Vec {
	if v.X.Abs() >= v.Y.Abs() {
		return V(v.X.Sign(), 0)
	}
	return V(0, v.Y.Sign())
}
