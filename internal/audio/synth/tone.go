package synth

import "math"

const (
	// controlPeriod is the samples between updates of pitch and cutoff: 0.7 ms
	// is too short to hear, and spares most of the exponentials.
	controlPeriod = 32
	decayDecibels = -30
)

// tone is a note that is sounding.
type tone struct {
	*note
	age        int     // samples
	hertz      float64 // before slide and vibrato
	fade, fall float64 // what is left of the decay, and its factor each sample
	oscillator oscillator
	filter     stateFilter
}

func newTone(n *note, pitch float64, seed uint32) tone {
	t := tone{note: n, hertz: n.hertz * pitch, fade: 1, fall: 1, oscillator: oscillator{random: seed | 1}}
	if n.Decay > 0 {
		t.fall = amplitude(decayDecibels / (n.Decay * SampleRate / 1000))
	}
	return t
}

// add adds the tone's next samples to out.
func (t *tone) add(out []float32) {
	attack, release, end := samples(t.Attack), samples(t.Release), t.duration()
	for i := range min(len(out), end-t.age) {
		if t.age%controlPeriod == 0 {
			t.retune()
		}
		t.fade *= t.fall
		level := t.Sustain + (1-t.Sustain)*t.fade
		value := t.oscillator.next(t.Instrument, level)
		if t.Filter != "" {
			value = t.filter.pass(t.Filter, value)
		}
		if t.age < attack {
			level *= float64(t.age) / float64(attack)
		}
		if t.age > t.length {
			left := float64(end-t.age) / float64(release)
			level *= left * left
		}
		out[i] += float32(value * t.volume * level)
		t.age++
	}
}

func (t *tone) retune() {
	glide := t.length
	if t.Glide > 0 {
		glide = samples(t.Glide)
	}
	semitones := t.Slide*t.progress(glide) + t.Vibrato.Depth*math.Sin(2*math.Pi*t.Vibrato.Rate*float64(t.age)/SampleRate)
	t.oscillator.step = min(t.hertz*Interval(semitones), highestHertz) / SampleRate
	if t.Filter != "" {
		from, to := t.Cutoff[0], t.Cutoff[len(t.Cutoff)-1]
		t.filter.tune(from*math.Pow(to/from, t.progress(t.length)), t.Resonance)
	}
}

func (t *tone) progress(span int) float64 { return min(1, float64(t.age)/float64(max(span, 1))) }
