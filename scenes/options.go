package scenes

import (
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

// optionsWidth leaves room for two lines of help in every language, in pixels.
const optionsWidth = 312

// options is the menus of settings. Its rows point into a copy of the settings, which each change applies and saves.
//
// To add an option: give store.Settings a field, with its default and its check; add a row to a group
// below; and write the messages NAME and NAME_help in resources/text/*/options.toml.
type options struct {
	app      *App
	behind   func(fraction float64)
	settings store.Settings
}

// showOptions opens the options over a picture.
func (a *App) showOptions(behind func(fraction float64)) {
	o := &options{app: a, behind: behind}
	o.open("menu.options",
		o.group("options.controls", o.controls),
		o.group("options.display", o.display),
		o.group("options.sound", o.sound),
		o.group("options.accessibility", o.accessibility),
		o.group("options.assists", o.assists),
		o.group("options.speedrun", o.speedrun),
		o.language(),
	)
}

func (o *options) display() []ui.Item {
	return []ui.Item{
		o.fullscreen(),
		choice(o, "options.scaling", &o.settings.Scaling, store.Scalings()),
		o.toggle("options.vsync", &o.settings.VSync),
		o.number("options.frame_cap", &o.settings.FrameCap, store.FrameCaps(), "options.a_second"),
		o.number("options.brightness", &o.settings.Brightness, store.Brightnesses(), "options.percent"),
	}
}

func (o *options) sound() []ui.Item {
	return []ui.Item{
		o.meter("options.volume", &o.settings.Volume),
		o.meter("options.music", &o.settings.MusicVolume),
		o.meter("options.effects", &o.settings.EffectsVolume),
	}
}

func (o *options) accessibility() []ui.Item {
	return []ui.Item{
		o.number("options.shake", &o.settings.Shake, store.Strengths(), "options.percent"),
		o.number("options.flashes", &o.settings.Flashes, store.Strengths(), "options.percent"),
		o.toggle("options.outlines", &o.settings.Outlines),
		o.toggle("options.large_text", &o.settings.LargeText),
		o.toggle("options.captions", &o.settings.Captions),
		o.toggle("options.sound_cues", &o.settings.SoundCues),
	}
}

func (o *options) speedrun() []ui.Item {
	return []ui.Item{
		o.toggle("options.timer", &o.settings.Timer),
		o.toggle("options.inputs", &o.settings.Inputs),
		choice(o, "options.ghost", &o.settings.Ghost, store.Preferences()),
	}
}

// open shows a menu of rows, with a way back to the scene that is showing.
func (o *options) open(heading string, rows ...ui.Item) {
	o.app.show(o.menu(heading, optionsWidth, o.app.scene, rows))
}

func (o *options) menu(heading string, width int, from scene, rows []ui.Item) *overlay {
	back := func() { o.app.show(from) }
	menu := o.app.newOverlay(o.behind, ui.Layout{Width: width, Heading: heading}, append(rows, o.action("options.back", back))...)
	menu.dialog.Back = back
	menu.dialog.Prompts = []ui.Prompt{choosePrompt(), confirmPrompt(), backPrompt()}
	if slices.ContainsFunc(rows, func(row ui.Item) bool { return row.Change != nil }) {
		menu.dialog.Prompts = slices.Insert(menu.dialog.Prompts, 1, ui.NewPrompt("prompt.change", input.MenuLeft, input.MenuRight))
	}
	return menu
}

// language changes what is spoken now, which the command line may have chosen.
func (o *options) language() ui.Item {
	words := o.app.config.Words
	return o.row("options.language", func(by int) {
		codes := words.Codes()
		o.settings.Language = codes[gfx.Wrap(slices.Index(codes, words.Code())+by, len(codes))]
		o.app.check(words.Use(o.settings.Language))
	}, o.words(func() string { return words.Text("language.name") }))
}

// fullscreen follows the window, which the desktop can change too.
func (o *options) fullscreen() ui.Item {
	window := o.app.window
	return o.row("options.fullscreen", func(int) {
		o.settings.Fullscreen = !window.Fullscreen()
		window.SetFullscreen(o.settings.Fullscreen)
	}, o.onOrOff(window.Fullscreen))
}
