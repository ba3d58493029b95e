package audio

const (
	ceiling = 0.9 // of full scale, leaving room for a device that resamples
	// recovery is the share of the lost gain regained each frame: most of it in
	// 100 ms, which is too slow to bend the waveform of a low note.
	recovery = 10.0 / SampleRate
)

// limiter turns the mix down at once when it would pass the ceiling, and up again slowly.
type limiter struct{ gain float32 }

func (l *limiter) limit(in frame) frame {
	l.gain += (1 - l.gain) * recovery
	if peak := max(in.left, -in.left, in.right, -in.right); peak*l.gain > ceiling {
		l.gain = ceiling / peak
	}
	return frame{in.left * l.gain, in.right * l.gain}
}
