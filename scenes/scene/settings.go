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
	before := h.Store.Settings()
	settings := before
	change(&settings)
	h.Store.SetSettings(settings)
	h.applySettings()
	h.applyToWindow(before)
}

// applySettings hands the settings to whatever does not read them each frame.
func (h *Host) applySettings() {
	settings := h.Store.Settings()
	h.Mixer.SetVolumes(share(settings.Volume), share(settings.MusicVolume), share(settings.EffectsVolume))
	h.Devices.Configure(h.Store.Controls(), inputTuning(settings))
	h.Stage.SetComfort(view.Comfort{
		Shake: float64(settings.Shake) / 100, Flashes: float64(settings.Flashes) / 100,
		Outlines: settings.Outlines, LargeText: settings.LargeText, Captions: settings.Captions,
	})
}

// applyToWindow leaves the window's size alone unless that setting has changed, as the player may have dragged it to another.
func (h *Host) applyToWindow(before store.Settings) {
	settings := h.Store.Settings()
	h.Window.SetVSync(settings.VSync)
	h.Window.SetScaling(scaling(settings))
	resized := settings.WindowScale != before.WindowScale
	if resized {
		h.Window.SetScale(settings.WindowScale)
	}
	if resized || scaling(settings) != scaling(before) || settings.Fullscreen != before.Fullscreen {
		h.Devices.ExpectResize()
	}
}

// scaling is fitted within a margin, where a whole scale would lose a quarter of a TV's width to the first percent.
func scaling(settings store.Settings) platform.Scaling {
	return platform.Scaling{Fitted: settings.Scaling == store.ScalingFitted || settings.Margin > 0, Margin: settings.Margin}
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

func inputTuning(settings store.Settings) input.Tuning {
	families := map[store.Glyphs]platform.PadFamily{
		store.GlyphsXbox: platform.FamilyXbox, store.GlyphsPlayStation: platform.FamilyPlayStation, store.GlyphsNintendo: platform.FamilyNintendo,
	}
	return input.Tuning{
		StickDeadZone: float64(settings.StickDeadZone) / 100, TriggerDeadZone: float64(settings.TriggerDeadZone) / 100,
		Family: families[settings.Glyphs], PlayUnfocused: !settings.AutoPause,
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
