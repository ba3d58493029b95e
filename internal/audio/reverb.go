package audio

const (
	reverbFrames = 1 << 12 // longer than any of its delays
	feedback     = 0.78    // left after each trip of about 60 ms: a hall of 1.6 s
	damping      = 0.35    // a one-pole low-pass near 3 kHz, so that the tail darkens
	rumble       = 0.03    // a one-pole high-pass near 230 Hz, so that the bass stays clear
	// hair is far below hearing. It keeps a dying tail from reaching denormal numbers, which are slow.
	hair = 1e-12
)

// reverb is four delays that feed each other through a Hadamard matrix.
type reverb struct {
	lines [reverbFrames][4]float32
	dull  [4]float32
	low   float32
	at    uint
}

// add adds to block the echoes of send.
func (r *reverb) add(block []frame, send []float32) {
	delays := [4]uint{1931, 2557, 3181, 3877} // primes, so that their echoes do not pile up
	for i, in := range send {
		for line, delay := range &delays {
			r.dull[line] += (r.lines[(r.at-delay)%reverbFrames][line] - r.dull[line]) * damping
		}
		r.low += (in + hair - r.low) * rumble
		in = (in-r.low)/2 + hair
		const scale = feedback / 2 // the matrix doubles what it is given
		a, b, c, d := r.dull[0]*scale, r.dull[1]*scale, r.dull[2]*scale, r.dull[3]*scale
		r.lines[r.at%reverbFrames] = [4]float32{in + a + b + c + d, in + a - b + c - d, in + a + b - c - d, in + a - b - c + d}
		r.at++
		block[i] = block[i].plus(frame{a - c, b - d})
	}
}
