package scenes

import (
	"image"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

// showOptions opens the options over a picture. Each change applies and is saved at once.
func (a *App) showOptions(behind func(fraction float64)) {
	from := a.scene
	back := func() { a.show(from) }
	options := a.newOverlay(behind, ui.Layout{Width: 256, Heading: "menu.options"},
		ui.Item{Label: "options.language", Change: a.changeLanguage, DrawValue: a.drawLanguage},
		ui.Item{Label: "options.volume", Change: a.changeVolume, DrawValue: a.drawVolume},
		ui.Item{Label: "options.fullscreen", Change: func(int) { a.toggleFullscreen() }, DrawValue: a.drawFullscreen},
		a.ghostOption(),
		ui.Item{Label: "runner.sound_cues", Change: a.toggleSoundCues, DrawValue: a.drawSoundCues},
		ui.Item{Label: "options.back", Choose: back},
	)
	options.dialog.Back = back
	options.dialog.Prompts = []ui.Prompt{choosePrompt(), ui.NewPrompt("prompt.change", input.MenuLeft, input.MenuRight), backPrompt()}
	a.show(options)
}

func (a *App) changeSettings(change func(*store.Settings)) {
	settings := a.config.Store.Settings()
	change(&settings)
	a.config.Store.SetSettings(settings)
}

func (a *App) changeLanguage(by int) {
	words := a.config.Words
	codes := words.Codes()
	a.check(words.Use(codes[gfx.Wrap(slices.Index(codes, words.Code())+by, len(codes))]))
	a.changeSettings(func(s *store.Settings) { s.Language = words.Code() })
}

func (a *App) changeVolume(by int) {
	a.changeSettings(func(s *store.Settings) { s.Volume = min(max(s.Volume+by, 0), store.MaxVolume) })
	a.applyVolume()
}

func (a *App) applyVolume() {
	a.mixer.SetVolumes(float32(a.config.Store.Settings().Volume)/store.MaxVolume, 1)
}

func (a *App) toggleFullscreen() {
	on := !a.window.Fullscreen()
	a.window.SetFullscreen(on)
	a.changeSettings(func(s *store.Settings) { s.Fullscreen = on })
}

func (a *App) toggleSoundCues(int) {
	a.changeSettings(func(s *store.Settings) { s.SoundCues = !s.SoundCues })
}

func (a *App) drawLanguage(box image.Rectangle, style text.Style) {
	a.ui.Label(a.ui.Display, a.config.Words.Text("language.name"), box, style)
}

func (a *App) drawVolume(box image.Rectangle, style text.Style) {
	a.ui.Meter(box, a.config.Store.Settings().Volume, store.MaxVolume, style.Lower)
}

func (a *App) drawFullscreen(box image.Rectangle, style text.Style) {
	a.drawSwitch(a.window.Fullscreen(), box, style)
}

func (a *App) drawSoundCues(box image.Rectangle, style text.Style) {
	a.drawSwitch(a.config.Store.Settings().SoundCues, box, style)
}

func (a *App) drawSwitch(on bool, box image.Rectangle, style text.Style) {
	state := "options.off"
	if on {
		state = "options.on"
	}
	a.ui.Label(a.ui.Display, a.config.Words.Text(state), box, style)
}
