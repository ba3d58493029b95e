// Package fixed is the simulation's arithmetic: 64-bit fixed point, which gives
// the same answer on every machine.
package fixed

import "math/bits"

// Num is a number with 16 binary places. Lengths are in pixels and speeds in
// pixels a tick. Add, subtract, compare, and scale by whole numbers, with the
// usual operators.
type Num int64

const places = 16

// One is 1.0. The smallest step is 1/One.
const One Num = 1 << places

// Int converts a whole number.
func Int(n int) Num { return Num(n) << places }

// Floor rounds towards minus infinity.
func (n Num) Floor() int { return int(n >> places) }

// Round rounds to the nearest whole number, halves upwards.
func (n Num) Round() int { return (n + One/2).Floor() }

// Mul multiplies. It rounds towards zero, so that left and right behave alike.
func (n Num) Mul(by Num) Num { return n * by / One }

// Div divides, rounding towards zero.
func (n Num) Div(by Num) Num { return n * One / by }

// Abs drops the sign.
func (n Num) Abs() Num { return max(n, -n) }

// Sign is -1, 0 or 1.
func (n Num) Sign() int { return int(min(1, max(-1, n))) }

// Approach moves towards target by at most step.
func (n Num) Approach(target, step Num) Num { return min(n+step, max(n-step, target)) }

// Sqrt is the square root, rounded down, of a number that is not negative.
func (n Num) Sqrt() Num { return Num(wholeSqrt(uint64(n) << places)) }

// wholeSqrt is Newton's method, descending from a power of two above the root.
func wholeSqrt(n uint64) uint64 {
	if n == 0 {
		return 0
	}
	root := uint64(1) << ((bits.Len64(n) + 1) / 2)
	for {
		better := (root + n/root) / 2
		if better >= root {
			return root
		}
		root = better
	}
}
