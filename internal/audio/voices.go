package audio

import (
	"math"
	"math/rand/v2"

	"threeroads/internal/audio/synth"
)

const (
	maxVoices   = 16
	maxCopies   = 4                // of one effect
	spareVoices = 8                // for stolen ones to fade out in
	stealFrames = SampleRate / 200 // a stolen voice fades over 5 ms
)

// voice is an effect that is playing.
type voice struct {
	player synth.Player
	effect *effect
	gain   frame
	stolen bool
	fade   int // frames left of stealFrames
}

func (v *voice) busy() bool { return v.fade > 0 && v.player.Remaining() > 0 }

type voices struct {
	all  [maxVoices + spareVoices]voice
	mono [blockFrames]float32
}

func (vs *voices) start(r request, random *rand.Rand) {
	for i := range vs.all {
		v := &vs.all[i]
		if v.busy() {
			continue
		}
		vs.stealPast(maxCopies, r.effect)
		vs.stealPast(maxVoices, nil)
		*v = voice{effect: r.effect, gain: panned(r.volume, r.pan), fade: stealFrames}
		v.player.Start(r.effect.score, synth.Interval(r.effect.Vary*(2*random.Float64()-1)), random.Uint32())
		return
	}
}

// panned is equal-power panning, scaled so that the centre leaves a sound as it is.
func panned(volume, pan float32) frame {
	right, left := math.Sincos(float64(pan+1) * math.Pi / 4)
	return frame{volume * float32(left*math.Sqrt2), volume * float32(right*math.Sqrt2)}
}

func (vs *voices) playingJingle() bool {
	for i := range vs.all {
		if v := &vs.all[i]; v.busy() && v.effect.Jingle {
			return true
		}
	}
	return false
}

// stealPast makes room if limit voices are playing that effect, or any if it is
// nil. It takes the one nearest its end, which will be missed least.
func (vs *voices) stealPast(limit int, only *effect) {
	var victim *voice
	count := 0
	for i := range vs.all {
		v := &vs.all[i]
		if !v.busy() || v.stolen || only != nil && v.effect != only {
			continue
		}
		if count++; victim == nil || v.player.Remaining() < victim.player.Remaining() {
			victim = v
		}
	}
	if count >= limit {
		victim.stolen = true
	}
}

func (vs *voices) add(block []frame) {
	mono := vs.mono[:len(block)]
	for i := range vs.all {
		v := &vs.all[i]
		if !v.busy() {
			continue
		}
		clear(mono)
		v.player.Add(mono)
		for j, sample := range mono {
			if v.stolen {
				v.fade = max(0, v.fade-1)
				sample *= float32(v.fade) / stealFrames
			}
			block[j].left += sample * v.gain.left
			block[j].right += sample * v.gain.right
		}
	}
}
