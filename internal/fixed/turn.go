package fixed

// Turned is the unit vector at a share of a full turn, clockwise from the right.
func Turned(share Num) Vec { return Vec{sine(share + One/4), sine(share)} }

// sine is Bhaskara's approximation, which is within two thousandths.
func sine(share Num) Num {
	half := share & (One/2 - 1) * 2
	arch := half.Mul(One - half)
	value := (16 * arch).Div(5*One - 4*arch)
	if share&(One/2) != 0 {
		return -value
	}
	return value
}

// Rotated turns v by the angle of a unit vector.
func (v Vec) Rotated(by Vec) Vec {
	return Vec{v.X.Mul(by.X) - v.Y.Mul(by.Y), v.X.Mul(by.Y) + v.Y.Mul(by.X)}
}
