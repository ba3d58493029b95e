package audio

import (
	"errors"

	"threeroads/internal/audio/song"
)

// How loud the background is, as shares of its full amplitude.
const (
	hushedLevel = 0.35
	duckedLevel = 0.12 // a jingle may be in another key
)

// Mood is what plays in the background. An empty name is silence.
type Mood struct {
	Music, Ambience string
	Chase           bool // the music's chase part joins in
	Hushed          bool // both are quieter, as behind a menu
}

// background is a mood with its songs looked up.
type background struct {
	mood            Mood
	piece, ambience *song.Song
}

// SetMood fades to a mood. Whatever the last one shares with it plays on unbroken.
// It allocates only the first time that a song is named, to read it.
func (m *Mixer) SetMood(mood Mood) error {
	piece, pieceErr := m.bank.pieces.Song(mood.Music)
	ambience, ambienceErr := m.bank.ambiences.Song(mood.Ambience)
	m.lock.Lock()
	defer m.lock.Unlock()
	m.orders.background = background{mood, piece, ambience}
	return errors.Join(pieceErr, ambienceErr)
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
