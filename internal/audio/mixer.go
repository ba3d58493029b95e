package audio

import (
	"math"
	"math/rand/v2"
	"sync"
)

const (
	blockFrames = 256
	maxRequests = 32
	// volumeStep is the most that the volume changes in a frame: all the way
	// takes 20 ms, since a jump would click.
	volumeStep = 50.0 / SampleRate
)

// Mixer plays effects, music and ambience. Its other methods may be called from any goroutine
// while one other calls Mix; they never wait for the mixing, and playing allocates nothing.
type Mixer struct {
	bank *Bank

	lock   sync.Mutex
	orders orders // guarded by lock

	// The rest belongs to Mix.
	voices          voices
	random          *rand.Rand
	music, ambience deck
	volumes         volumes
	started         bool

	effectsLimiter, limiter  limiter // a din of effects is held down by itself, so that it does not pump the music
	effectsBlock, musicBlock [blockFrames]frame
}

// orders are what the game has asked for since the last Mix.
type orders struct {
	requests [maxRequests]request
	count    int
	volumes  volumes
	background
}

type volumes struct{ music, effects float32 }

type request struct {
	effect      *effect
	volume, pan float32
}

type frame struct{ left, right float32 }

func (f frame) times(gain float32) frame { return frame{f.left * gain, f.right * gain} }
func (f frame) plus(g frame) frame       { return frame{f.left + g.left, f.right + g.right} }

// NewMixer returns a mixer at full volume.
func NewMixer(bank *Bank) *Mixer {
	return &Mixer{
		bank: bank, orders: orders{volumes: volumes{1, 1}}, random: rand.New(rand.NewPCG(1, 2)),
		effectsLimiter: limiter{gain: 1}, limiter: limiter{gain: 1},
	}
}

// Play starts an effect at a volume from 0 to 1 and a pan from -1 (left) to 1.
// Of several requests for one effect at once, only the loudest plays. A name
// that the bank lacks is silent: check names with Bank.Has as data loads.
func (m *Mixer) Play(name string, volume, pan float32) {
	next := request{m.bank.effects[name], clamp(volume, 0, 1), clamp(pan, -1, 1)}
	if next.effect == nil || next.volume == 0 {
		return
	}
	m.lock.Lock()
	defer m.lock.Unlock()
	o := &m.orders
	for i, waiting := range o.requests[:o.count] {
		if waiting.effect == next.effect {
			if next.volume > waiting.volume {
				o.requests[i] = next
			}
			return
		}
	}
	if o.count < maxRequests { // it stays full if there is no device to call Mix
		o.requests[o.count] = next
		o.count++
	}
}

// SetVolumes takes three sliders from 0 to 1. They are squared, so that equal
// steps along them sound about equal. Ambience counts as an effect.
func (m *Mixer) SetVolumes(master, music, effects float32) {
	master = clamp(master, 0, 1)
	music, effects = master*clamp(music, 0, 1), master*clamp(effects, 0, 1)
	m.lock.Lock()
	defer m.lock.Unlock()
	m.orders.volumes = volumes{music * music, effects * effects}
}

// Mix overwrites samples with the next frames.
func (m *Mixer) Mix(samples []int16) {
	m.lock.Lock()
	orders := m.orders
	m.orders.count = 0
	m.lock.Unlock()

	for _, request := range orders.requests[:orders.count] {
		m.voices.start(request, m.random)
	}
	if !m.started { // a game that starts muted must not ease down from full volume
		m.volumes, m.started = orders.volumes, true
	}
	for len(samples) >= 2 {
		frames := min(blockFrames, len(samples)/2)
		m.mixBlock(samples[:2*frames], &orders)
		samples = samples[2*frames:]
	}
}

func (m *Mixer) mixBlock(samples []int16, o *orders) {
	effects, music := m.effectsBlock[:len(samples)/2], m.musicBlock[:len(samples)/2]
	clear(effects)
	clear(music)
	m.music.add(music, o.piece, o.mood.musicLevel(m.voices.playingJingle()), o.mood.Chase)
	m.ambience.add(effects, o.ambience, o.mood.level(), false)
	m.voices.add(effects)
	for i := range effects {
		m.volumes.music = approach(m.volumes.music, o.volumes.music, volumeStep)
		m.volumes.effects = approach(m.volumes.effects, o.volumes.effects, volumeStep)
		mixed := m.effectsLimiter.limit(effects[i]).times(m.volumes.effects).plus(music[i].times(m.volumes.music))
		mixed = m.limiter.limit(mixed).times(math.MaxInt16)
		samples[2*i], samples[2*i+1] = int16(mixed.left), int16(mixed.right)
	}
}

// approach moves a value towards a target by at most step.
func approach(value, target, step float32) float32 {
	switch {
	case value < target-step:
		return value + step
	case value > target+step:
		return value - step
	}
	return target
}

// clamp takes NaN for zero: one would silence the limiter for good.
func clamp(value, low, high float32) float32 {
	if math.IsNaN(float64(value)) {
		return 0
	}
	return min(max(value, low), high)
}
