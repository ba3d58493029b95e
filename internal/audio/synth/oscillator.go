package synth

import "math"

// Wave is the shape of an oscillator.
type Wave string

// The waves.
const (
	Sine     Wave = "sine"
	Triangle Wave = "triangle"
	Pulse    Wave = "pulse"
	Saw      Wave = "saw"
	Noise    Wave = "noise"  // white; it has no pitch
	Crunch   Wave = "crunch" // noise that changes once a cycle, and so is coarser the lower its note
)

type oscillator struct {
	phase, step float64 // cycles, and cycles a sample
	modulator   float64 // the phase of the FM sine
	random      uint32  // never zero
	held        float64
}

// next returns one sample. FM grows with brightness, so a bell mellows as it fades.
func (o *oscillator) next(n *Instrument, brightness float64) float64 {
	if o.phase += o.step; o.phase >= 1 {
		o.phase--
		o.held = o.noise()
	}
	switch n.Wave {
	case Triangle:
		return 1 - 4*math.Abs(wrap(o.phase+0.25)-0.5)
	case Pulse: // the gap between two saws, which has no offset at any duty
		return o.saw(o.phase) - o.saw(wrap(o.phase+n.Duty))
	case Saw:
		return o.saw(o.phase)
	case Noise:
		return o.noise()
	case Crunch:
		return o.held
	default:
		o.modulator = wrap(o.modulator + o.step*n.FM.Ratio)
		return sine(o.phase + n.FM.Depth*(0.5/math.Pi)*brightness*sine(o.modulator))
	}
}

// saw rounds its jump off over two samples (PolyBLEP), or high notes would alias.
func (o *oscillator) saw(phase float64) float64 {
	value := 2*phase - 1
	if phase < o.step {
		near := 1 - phase/o.step
		value += near * near
	} else if 1-phase < o.step {
		near := 1 - (1-phase)/o.step
		value -= near * near
	}
	return value
}

// noise is a 32-bit xorshift, scaled to run from -1 to 1.
func (o *oscillator) noise() float64 {
	o.random ^= o.random << 13
	o.random ^= o.random >> 17
	o.random ^= o.random << 5
	return float64(o.random)/(1<<31) - 1
}

// sine takes cycles. It is a parabola bent to within 0.1% of the true curve, at
// a fraction of the cost of math.Sin, which would be most of the cost of mixing.
func sine(phase float64) float64 {
	x := 1 - 2*wrap(phase)
	parabola := 4 * x * (1 - math.Abs(x))
	return parabola * (0.775 + 0.225*math.Abs(parabola))
}

func wrap(phase float64) float64 { return phase - math.Floor(phase) }
