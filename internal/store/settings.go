package store

import (
	"errors"
	"fmt"
	"slices"
)

// MaxVolume is full volume; 0 is silence.
const MaxVolume = 10

// Settings is the player's choices on the options screen.
type Settings struct {
	Language      string `json:"language"` // empty follows the system
	Volume        int    `json:"volume"`
	MusicVolume   int    `json:"music_volume"`
	EffectsVolume int    `json:"effects_volume"`
	Fullscreen    bool   `json:"fullscreen"`
	SoundCues     bool   `json:"sound_cues"` // sounds that stand in for sight
	Ghost         Ghost  `json:"ghost"`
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
func DefaultSettings() Settings {
	return Settings{Volume: 7, MusicVolume: 9, EffectsVolume: MaxVolume, Ghost: GhostAuto}
}

func (s Settings) check() error {
	return errors.Join(
		oneOf("volume", s.Volume, Levels()),
		oneOf("music_volume", s.MusicVolume, Levels()),
		oneOf("effects_volume", s.EffectsVolume, Levels()),
		oneOf("ghost", s.Ghost, GhostChoices()),
	)
}

func oneOf[T comparable](name string, value T, choices []T) error {
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%s %v is not one of %v", name, value, choices)
	}
	return nil
}

// Levels lists the settings of a meter, such as a volume.
func Levels() []int { return Steps(0, MaxVolume, 1) }

// Steps lists the numbers from least to most, a step apart.
func Steps(least, most, step int) (steps []int) {
	for value := least; value <= most; value += step {
		steps = append(steps, value)
	}
	return steps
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
