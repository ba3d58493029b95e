// Package options has the menus of settings, assists and controls.
package options

import (
	"cmp"
	"fmt"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/platform"
	"threeroads/internal/stats"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/scene"
)

// optionsWidth leaves room for two lines of help in every language, in pixels.
const optionsWidth = 312

// options is the menus of settings. Its rows point into a copy of the settings, which each change applies and saves.
//
// To add an option: give store.Settings a field, with its default and its check; add a row to a group
// below; and write the messages NAME and NAME_help in resources/text/*/options.toml.
type options struct {
	host     *scene.Host
	behind   func(fraction float64)
	skip     func()
	settings store.Settings
}

// Show opens the options over a picture. If skip is not nil, the assists offer it as a way past the open level.
func Show(host *scene.Host, behind func(fraction float64), skip func()) {
	o := &options{host: host, behind: behind, skip: skip}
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
		o.windowSize(),
		choice(o, "options.scaling", &o.settings.Scaling, store.Scalings()),
		o.number("options.margin", &o.settings.Margin, store.Margins(), "options.percent"),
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
		o.toggle("options.transitions", &o.settings.Transitions),
		o.toggle("options.outlines", &o.settings.Outlines),
		o.toggle("options.large_text", &o.settings.LargeText),
		o.toggle("options.captions", &o.settings.Captions),
		o.toggle("options.sound_cues", &o.settings.SoundCues),
		o.toggle("options.auto_pause", &o.settings.AutoPause),
	}
}

func (o *options) assists() []ui.Item {
	assists := &o.settings.Assists
	rows := []ui.Item{
		choice(o, "options.difficulty", &assists.Difficulty, stats.Difficulties()),
		o.number("options.speed", &assists.Speed, store.Speeds(), "options.percent"),
		o.toggle("options.invincible", &assists.Invincible),
		choice(o, "options.dashes", &assists.Dashes, store.DashChoices()),
		o.toggle("options.rewind", &assists.Rewind),
	}
	if o.skip != nil {
		rows = append(rows, o.action("options.skip", o.skip))
	}
	return rows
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
	o.host.Show(o.menu(heading, optionsWidth, o.host.Return(), rows))
}

func (o *options) menu(heading string, width int, back func(), rows []ui.Item) *overlay.Overlay {
	menu := overlay.New(o.host, o.behind, back, ui.Layout{Width: width, Heading: heading}, append(rows, o.action("options.back", back))...)
	if slices.ContainsFunc(rows, func(row ui.Item) bool { return row.Change != nil }) {
		menu.Dialog().Prompts = slices.Insert(menu.Dialog().Prompts, 1, ui.NewPrompt("prompt.change", input.MenuLeft, input.MenuRight))
	}
	return menu
}

// language changes what is spoken now, which the command line may have chosen.
func (o *options) language() ui.Item {
	words := o.host.Words
	return o.row("options.language", func(by int) {
		codes := words.Codes()
		o.settings.Language = codes[gfx.Wrap(slices.Index(codes, words.Code())+by, len(codes))]
		o.host.Check(words.Use(o.settings.Language))
	}, o.words(func() string { return words.Text("language.name") }))
}

// fullscreen follows the window, which the desktop can change too.
func (o *options) fullscreen() ui.Item {
	window := o.host.Window
	return o.row("options.fullscreen", func(int) {
		o.settings.Fullscreen = !window.Fullscreen()
		window.SetFullscreen(o.settings.Fullscreen)
	}, o.onOrOff(window.Fullscreen))
}

// windowSize offers the sizes that fit the desktop. A larger one, saved on another desktop, counts as the largest.
func (o *options) windowSize() ui.Item {
	desktop, scales := o.host.Window.Desktop(), store.WindowScales()
	largest := min(platform.LargestScale(desktop), slices.Max(scales))
	names := []string{""} // Auto is worded as it is drawn
	for _, scale := range scales[1 : largest+1] {
		size := platform.WindowSize(scale, desktop)
		names = append(names, fmt.Sprintf("%dx%d", size.X, size.Y))
	}
	shown := func() int { return min(o.settings.WindowScale, largest) }
	return o.row("options.window_size", func(by int) {
		o.settings.WindowScale = gfx.Wrap(shown()+by, len(names))
	}, o.words(func() string { return cmp.Or(names[shown()], o.host.Words.Text("options.auto")) }))
}
