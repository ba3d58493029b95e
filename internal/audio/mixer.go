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

// Mixer plays effects. Play and SetVolumes may be called from any goroutine
// while one other calls Mix; they never wait for the mixing, and none allocates.
type Mixer struct {
	bank *Bank

	lock   sync.Mutex
	orders orders // guarded by lock

	// The rest belongs to Mix.
	voices  voices
	random  *rand.Rand
	volume  float32
	started bool
	limiter limiter
	block   [blockFrames]frame
}

// orders are what the game has asked for since the last Mix.
type orders struct {
	requests [maxRequests]request
	count    int
	volume   float32
}

type request struct {
	effect      *effect
	volume, pan float32
}

type frame struct{ left, right float32 }

// NewMixer returns a mixer at full volume.
func NewMixer(bank *Bank) *Mixer {
	return &Mixer{bank: bank, orders: orders{volume: 1}, random: rand.New(rand.NewPCG(1, 2)), limiter: limiter{gain: 1}}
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

// SetVolumes takes two sliders from 0 to 1. They are squared, so that equal
// steps along them sound about equal.
func (m *Mixer) SetVolumes(master, effects float32) {
	volume := clamp(master, 0, 1) * clamp(effects, 0, 1)
	m.lock.Lock()
	defer m.lock.Unlock()
	m.orders.volume = volume * volume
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
		m.volume, m.started = orders.volume, true
	}
	for len(samples) >= 2 {
		block := m.block[:min(blockFrames, len(samples)/2)]
		clear(block)
		m.voices.add(block)
		for i, mixed := range block {
			m.volume += min(max(orders.volume-m.volume, -volumeStep), volumeStep)
			mixed = m.limiter.limit(mixed)
			samples[2*i], samples[2*i+1] = int16(mixed.left*m.volume*math.MaxInt16), int16(mixed.right*m.volume*math.MaxInt16)
		}
		samples = samples[2*len(block):]
	}
}

// clamp takes NaN for zero: one would silence the limiter for good.
func clamp(value, low, high float32) float32 {
	if math.IsNaN(float64(value)) {
		return 0
	}
	return min(max(value, low), high)
}
