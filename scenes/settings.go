package scenes

import (
	"threeroads/internal/clock"
	"threeroads/internal/input"
	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/scenes/view"
)

// changeSettings applies and saves a change at once.
func (a *App) changeSettings(change func(*store.Settings)) {
	settings := a.config.Store.Settings()
	change(&settings)
	a.config.Store.SetSettings(settings)
	a.applySettings()
}

// applySettings hands the settings to whatever does not read them each frame.
func (a *App) applySettings() {
	settings := a.config.Store.Settings()
	a.mixer.SetVolumes(share(settings.Volume), share(settings.MusicVolume), share(settings.EffectsVolume))
	a.devices.Configure(a.config.Store.Controls(), padTuning(settings))
	a.stage.SetComfort(view.Comfort{
		Shake: float64(settings.Shake) / 100, Flashes: float64(settings.Flashes) / 100,
		Outlines: settings.Outlines, LargeText: settings.LargeText, Captions: settings.Captions,
	})
	a.window.SetVSync(settings.VSync)
	scaling := platform.ScaleWhole
	if settings.Scaling == store.ScalingFitted {
		scaling = platform.ScaleFitted
	}
	a.window.SetScaling(scaling)
}

// changeControls applies and saves new bindings at once.
func (a *App) changeControls(custom input.Custom) {
	a.config.Store.SetControls(custom)
	a.applySettings()
}

// rumble shakes a pad, as far as the player allows.
func (a *App) rumble(pad platform.PadID, strength float32, ticks int) {
	if strength *= share(a.config.Store.Settings().Rumble); strength > 0 {
		a.window.Rumble(pad, strength, strength, ticks*1000/clock.TicksPerSecond)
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

func (a *App) toggleFullscreen() {
	on := !a.window.Fullscreen()
	a.window.SetFullscreen(on)
	a.changeSettings(func(s *store.Settings) { s.Fullscreen = on })
}
