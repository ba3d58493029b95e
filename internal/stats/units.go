package stats

import (
	"fmt"
	"math"
	"strconv"

	"threeroads/internal/fixed"
)

// TicksPerSecond is the rate of the simulation.
const TicksPerSecond = 60

// Files give quantities in pixels and seconds. These types hold them in pixels
// and ticks, and refuse values too large for the arithmetic or for a tick to
// stay quick.
type (
	// Length is written in pixels.
	Length fixed.Num
	// Speed is written in pixels a second.
	Speed fixed.Num
	// Acceleration is written in pixels a second, each second.
	Acceleration fixed.Num
	// Ratio is a plain multiplier.
	Ratio fixed.Num
	// Angle is written in degrees, and held as its cosine.
	Angle fixed.Num
	// Duration is written in seconds.
	Duration int
	// Count is a whole number that is not negative.
	Count int
)

// Num is the length in pixels.
func (l Length) Num() fixed.Num { return fixed.Num(l) }

// Num is the speed in pixels a tick.
func (s Speed) Num() fixed.Num { return fixed.Num(s) }

// Num is the change of speed in one tick.
func (a Acceleration) Num() fixed.Num { return fixed.Num(a) }

// Of multiplies by the ratio.
func (r Ratio) Of(n fixed.Num) fixed.Num { return n.Mul(fixed.Num(r)) }

// Cos is the angle's cosine.
func (a Angle) Cos() fixed.Num { return fixed.Num(a) }

// Ticks is the duration in ticks.
func (d Duration) Ticks() int { return int(d) }

const (
	one       = float64(fixed.One)
	maxLength = 1024 // pixels
	maxCount  = 1_000_000
)

// UnmarshalText reads pixels.
func (l *Length) UnmarshalText(text []byte) error { return read(l, text, maxLength, "pixels", one) }

// UnmarshalText reads pixels a second.
func (s *Speed) UnmarshalText(text []byte) error {
	return read(s, text, 6000, "pixels a second", one/TicksPerSecond)
}

// UnmarshalText reads pixels a second, each second.
func (a *Acceleration) UnmarshalText(text []byte) error {
	return read(a, text, 100_000, "pixels a second squared", one/TicksPerSecond/TicksPerSecond)
}

// UnmarshalText reads a multiplier.
func (r *Ratio) UnmarshalText(text []byte) error { return read(r, text, 16, "times", one) }

// UnmarshalText reads seconds.
func (d *Duration) UnmarshalText(text []byte) error {
	return read(d, text, 3600, "seconds", TicksPerSecond)
}

// UnmarshalText reads degrees.
func (a *Angle) UnmarshalText(text []byte) error {
	var degrees int
	err := read(&degrees, text, 180, "degrees", 1)
	*a = Angle(math.Round(math.Cos(float64(degrees)*math.Pi/180) * one))
	return err
}

// UnmarshalText reads a whole number.
func (c *Count) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil || n < 0 || n > maxCount {
		return fmt.Errorf("%s is not a whole number from 0 to %d", text, maxCount)
	}
	*c = Count(n)
	return nil
}

func read[T ~int | ~int64](into *T, text []byte, most float64, unit string, scale float64) error {
	value, err := strconv.ParseFloat(string(text), 64)
	if err != nil || math.IsNaN(value) || value < 0 || value > most {
		return fmt.Errorf("%s is not a number from 0 to %g %s", text, most, unit)
	}
	*into = T(math.Round(value * scale))
	return nil
}
