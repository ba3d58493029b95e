package audio

// How loud the background is, as shares of its full amplitude.
const (
	hushedLevel = 0.35
	duckedLevel = 0.12 // a jingle may be in another key
)

// Mood is what plays in the background. A name that the bank lacks is silence.
type Mood struct {
	Music, Ambience string
	Chase           bool // the music's chase part joins in
	Hushed          bool // both are quieter, as behind a menu
}

// SetMood fades to a mood. Whatever the last one shares with it plays on unbroken.
func (m *Mixer) SetMood(mood Mood) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.orders.mood = mood
}

func (m Mood) level() float32 {
	if m.Hushed {
		return hushedLevel
	}
	return 1
}

func (m Mood) musicLevel(underJingle bool) float32 {
	if underJingle {
		return duckedLevel
	}
	return m.level()
}
