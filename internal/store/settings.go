package store

import (
	"fmt"
	"slices"
)

// MaxVolume is full volume; 0 is silence.
const MaxVolume = 10

// Settings is the player's choices on the options screen.
type Settings struct {
	Language   string `json:"language"` // empty follows the system
	Volume     int    `json:"volume"`
	Fullscreen bool   `json:"fullscreen"`
	SoundCues  bool   `json:"sound_cues"` // sounds that stand in for sight
	Ghost      Ghost  `json:"ghost"`
}

// Ghost is when the ghost of the player's best run is shown.
type Ghost string

// The choices. Auto leaves it to each world.
const (
	GhostAuto Ghost = "auto"
	GhostOn   Ghost = "on"
	GhostOff  Ghost = "off"
)

// GhostChoices lists them.
func GhostChoices() []Ghost { return []Ghost{GhostAuto, GhostOn, GhostOff} }

// DefaultSettings is the settings before any choice is made.
func DefaultSettings() Settings { return Settings{Volume: 7, Ghost: GhostAuto} }

func (s Settings) check() error {
	if s.Volume < 0 || s.Volume > MaxVolume {
		return fmt.Errorf("volume %d is not from 0 to %d", s.Volume, MaxVolume)
	}
	if !slices.Contains(GhostChoices(), s.Ghost) {
		return fmt.Errorf("ghost %q is not one of %q", s.Ghost, GhostChoices())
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
