package synth

import "math"

// Filter is the part of the spectrum that an instrument keeps. Empty keeps all.
type Filter string

// The filters.
const (
	LowPass  Filter = "low"
	BandPass Filter = "band"
	HighPass Filter = "high"
)

// stateFilter is a two-pole state-variable filter with trapezoidal integrators,
// which stays stable however fast its cutoff sweeps.
type stateFilter struct {
	gain, damping, scale float64
	band, low            float64 // the integrators
}

func (f *stateFilter) tune(hertz, resonance float64) {
	f.gain, f.damping = math.Tan(math.Pi*hertz/SampleRate), 1/resonance
	f.scale = 1 / (1 + f.gain*(f.gain+f.damping))
}

func (f *stateFilter) pass(kind Filter, in float64) float64 {
	high := (in - (f.gain+f.damping)*f.band - f.low) * f.scale
	band := f.band + f.gain*high
	low := f.low + f.gain*band
	f.band, f.low = band+f.gain*high, low+f.gain*band
	switch kind {
	case BandPass:
		return band * f.damping
	case HighPass:
		return high
	default:
		return low
	}
}
