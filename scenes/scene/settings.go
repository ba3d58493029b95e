package scene

import (
	"threeroads/internal/clock"
	"threeroads/internal/input"
	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/scenes/view"
)

// ChangeSettings applies and saves a change at once.
func (h *Host) ChangeSettings(change func(*store.Settings)) {
	settings := h.Store.Settings()
	change(&settings)
	h.Store.SetSettings(settings)
	h.applySettings()
	h.applyToWindow()
}

// applySettings hands the settings to whatever does not read them each frame.
func (h *Host) applySettings() {
	settings := h.Store.Settings()
	h.Mixer.SetVolumes(share(settings.Volume), share(settings.MusicVolume), share(settings.EffectsVolume))
	h.Devices.Configure(h.Store.Controls(), padTuning(settings))
	h.Stage.SetComfort(view.Comfort{
		Shake: float64(settings.Shake) / 100, Flashes: float64(settings.Flashes) / 100,
		Outlines: settings.Outlines, LargeText: settings.LargeText, Captions: settings.Captions,
	})
}

func (h *Host) applyToWindow() {
	settings := h.Store.Settings()
	h.Window.SetVSync(settings.VSync)
	scaling := platform.ScaleWhole
	if settings.Scaling == store.ScalingFitted {
		scaling = platform.ScaleFitted
	}
	h.Window.SetScaling(scaling)
}

// ChangeControls applies and saves new bindings at once.
func (h *Host) ChangeControls(custom input.Custom) {
	h.Store.SetControls(custom)
	h.applySettings()
}

// Rumble shakes a pad, as far as the player allows.
func (h *Host) Rumble(pad platform.PadID, strength float32, ticks int) {
	if strength *= share(h.Store.Settings().Rumble); strength > 0 {
		h.Window.Rumble(pad, strength, strength, ticks*1000/clock.TicksPerSecond)
	}
}

func padTuning(settings store.Settings) input.Tuning {
	families := map[store.Glyphs]platform.PadFamily{
		store.GlyphsXbox: platform.FamilyXbox, store.GlyphsPlayStation: platform.FamilyPlayStation, store.GlyphsNintendo: platform.FamilyNintendo,
	}
	return input.Tuning{
		StickDeadZone: float64(settings.StickDeadZone) / 100, TriggerDeadZone: float64(settings.TriggerDeadZone) / 100,
		Family: families[settings.Glyphs],
		Swap: func(family platform.PadFamily) bool {
			return settings.SwapConfirm.Or(family == platform.FamilyNintendo)
		},
	}
}

// share is how full a meter is, from 0 to 1.
func share(level int) float32 { return float32(level) / store.MaxVolume }

// ToggleFullscreen switches the window, and saves the choice.
func (h *Host) ToggleFullscreen() {
	on := !h.Window.Fullscreen()
	h.Window.SetFullscreen(on)
	h.ChangeSettings(func(s *store.Settings) { s.Fullscreen = on })
}
