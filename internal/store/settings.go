package store

import "fmt"

// MaxVolume is full volume; 0 is silence.
const MaxVolume = 10

// Settings is the player's choices on the options screen.
type Settings struct {
	Language   string `json:"language"` // empty follows the system
	Volume     int    `json:"volume"`
	Fullscreen bool   `json:"fullscreen"`
	SoundCues  bool   `json:"sound_cues"` // sounds that stand in for sight
}

// DefaultSettings is the settings before any choice is made.
func DefaultSettings() Settings { return Settings{Volume: 7} }

func (s Settings) check() error {
	if s.Volume < 0 || s.Volume > MaxVolume {
		return fmt.Errorf("volume %d is not from 0 to %d", s.Volume, MaxVolume)
	}
	return nil
}

// Settings is the settings in force.
func (s *Store) Settings() Settings { return s.settings.data }

// SetSettings changes the settings and saves them.
func (s *Store) SetSettings(settings Settings) {
	if settings != s.settings.data {
		s.settings.data = settings
		s.report(s.settings.save())
	}
}
