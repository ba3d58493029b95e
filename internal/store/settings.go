package store

import "errors"

// Settings is the player's choices on the options screen.
type Settings struct {
	Language      string     `json:"language"` // empty follows the system
	Volume        int        `json:"volume"`
	MusicVolume   int        `json:"music_volume"`
	EffectsVolume int        `json:"effects_volume"`
	Fullscreen    bool       `json:"fullscreen"`
	SoundCues     bool       `json:"sound_cues"` // sounds that stand in for sight
	Ghost         Preference `json:"ghost"`      // of the player's best run; Auto leaves it to each world

	WindowScale int     `json:"window_scale"`
	Scaling     Scaling `json:"scaling"`
	Margin      int     `json:"margin"`
	VSync       bool    `json:"vsync"`
	FrameCap    int     `json:"frame_cap"`
	Brightness  int     `json:"brightness"`

	Glyphs          Glyphs     `json:"glyphs"`
	SwapConfirm     Preference `json:"swap_confirm"` // Auto swaps on Nintendo's pads
	StickDeadZone   int        `json:"stick_dead_zone"`
	TriggerDeadZone int        `json:"trigger_dead_zone"`
	Rumble          int        `json:"rumble"`

	Shake       int  `json:"shake"`
	Flashes     int  `json:"flashes"`
	Outlines    bool `json:"outlines"`
	LargeText   bool `json:"large_text"`
	Captions    bool `json:"captions"`
	Transitions bool `json:"transitions"`
	AutoPause   bool `json:"auto_pause"` // when the window loses the focus

	Assists Assists `json:"assists"`
	Timer   bool    `json:"timer"`
	Inputs  bool    `json:"input_display"`
}

// DefaultSettings is the settings before any choice is made.
func DefaultSettings() Settings {
	return Settings{
		Volume: 7, MusicVolume: 9, EffectsVolume: MaxVolume, Ghost: Auto,
		Scaling: ScalingWhole, VSync: true, Brightness: 100,
		Glyphs: GlyphsAuto, SwapConfirm: Auto, StickDeadZone: 45, TriggerDeadZone: 30, Rumble: MaxVolume,
		Shake: 50, Flashes: 50, Transitions: true, AutoPause: true,
		Assists: defaultAssists(),
	}
}

// ResetPads returns to the defaults for how pads are read and shown.
func (s *Settings) ResetPads() {
	usual := DefaultSettings()
	s.Glyphs, s.SwapConfirm, s.Rumble = usual.Glyphs, usual.SwapConfirm, usual.Rumble
	s.StickDeadZone, s.TriggerDeadZone = usual.StickDeadZone, usual.TriggerDeadZone
}

func (s Settings) check() error {
	return errors.Join(
		oneOf("volume", s.Volume, Levels()),
		oneOf("music_volume", s.MusicVolume, Levels()),
		oneOf("effects_volume", s.EffectsVolume, Levels()),
		oneOf("ghost", s.Ghost, Preferences()),
		oneOf("window_scale", s.WindowScale, WindowScales()),
		oneOf("scaling", s.Scaling, Scalings()),
		oneOf("margin", s.Margin, Margins()),
		oneOf("frame_cap", s.FrameCap, FrameCaps()),
		oneOf("brightness", s.Brightness, Brightnesses()),
		oneOf("glyphs", s.Glyphs, GlyphChoices()),
		oneOf("swap_confirm", s.SwapConfirm, Preferences()),
		oneOf("stick_dead_zone", s.StickDeadZone, DeadZones()),
		oneOf("trigger_dead_zone", s.TriggerDeadZone, DeadZones()),
		oneOf("rumble", s.Rumble, Levels()),
		oneOf("shake", s.Shake, Strengths()),
		oneOf("flashes", s.Flashes, Strengths()),
		s.Assists.check(),
	)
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
