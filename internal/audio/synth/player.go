package synth

// MaxTones is how many notes of one score may sound at once.
const MaxTones = 24

// Player plays a Score without allocating. Its zero value has finished.
type Player struct {
	waiting []note
	clock   int // samples played
	score   *Score
	pitch   float64
	seed    uint32
	tones   [MaxTones]tone
	count   int // of the tones in use
}

// Start begins a score with its pitches multiplied by pitch. The seed picks its noise.
func (p *Player) Start(score *Score, pitch float64, seed uint32) {
	*p = Player{waiting: score.notes, score: score, pitch: pitch, seed: seed}
}

// Remaining returns the samples left to play of a score that does not loop.
func (p *Player) Remaining() int {
	if p.score == nil {
		return 0
	}
	return max(0, p.score.length-p.clock)
}

// Add adds the next samples to out. How they are split among calls makes no difference.
func (p *Player) Add(out []float32) {
	for len(out) > 0 {
		span := len(out)
		if p.score != nil && p.score.period > 0 {
			if p.clock == p.score.period { // the last notes ring on into the next lap
				p.clock, p.waiting = 0, p.score.notes
			}
			span = min(span, p.score.period-p.clock)
		}
		p.startNotes()
		if len(p.waiting) > 0 {
			span = min(span, p.waiting[0].start-p.clock)
		}
		sounding := 0
		for i := range p.count {
			tone := &p.tones[i]
			if tone.add(out[:span]); tone.age < tone.duration() {
				p.tones[sounding] = *tone
				sounding++
			}
		}
		out, p.clock, p.count = out[span:], p.clock+span, sounding
	}
}

// startNotes starts those that are due. Score.finish has seen to it that there is room.
func (p *Player) startNotes() {
	for len(p.waiting) > 0 && p.waiting[0].start == p.clock {
		p.seed = (p.seed + 1) * 0x9e3779b1 // an odd multiplier, to give each note unrelated noise
		p.tones[p.count] = newTone(&p.waiting[0], p.pitch, p.seed)
		p.waiting, p.count = p.waiting[1:], p.count+1
	}
}
