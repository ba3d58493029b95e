package scenes

import (
	"slices"

	"threeroads/internal/input"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
)

func (o *options) controls() []ui.Item {
	return []ui.Item{
		o.scheme("options.keyboard", input.Device{Scheme: input.Keyboard}),
		o.group("options.halves", o.halves),
		o.padGroup(),
		o.group("options.holds", o.holds),
		o.action("options.reset_all", o.askToReset),
	}
}

func (o *options) halves() []ui.Item {
	return []ui.Item{
		o.scheme("options.left_half", input.Device{Scheme: input.LeftHalf}),
		o.scheme("options.right_half", input.Device{Scheme: input.RightHalf}),
	}
}

// padMenu lists the pads that are plugged in, and follows them as they come and go.
type padMenu struct {
	*overlay
	options *options
	from    scene
	listed  []input.Device
}

func (o *options) padGroup() ui.Item {
	item := o.group("options.pads", nil)
	item.Choose = func() {
		menu := &padMenu{options: o, from: o.app.scene}
		menu.list()
		o.app.show(menu)
	}
	return item
}

func (m *padMenu) list() {
	o, rows := m.options, []ui.Item{}
	m.listed = o.app.devices.Pads()
	for _, pad := range m.listed {
		row := o.scheme("options.pad", pad)
		row.Label, row.Text = "", widget.Cut(o.app.ui.Display, pad.Name, optionsWidth*3/5)
		rows = append(rows, row)
	}
	rows = append(rows,
		choice(o, "options.glyphs", &o.settings.Glyphs, store.GlyphChoices()),
		choice(o, "options.swap", &o.settings.SwapConfirm, store.Preferences()),
		o.number("options.stick_dead_zone", &o.settings.StickDeadZone, store.DeadZones(), "options.percent"),
		o.number("options.trigger_dead_zone", &o.settings.TriggerDeadZone, store.DeadZones(), "options.percent"),
	)
	if o.app.window.Capabilities().Rumble {
		rows = append(rows, o.rumble())
	}
	m.overlay = o.menu("options.pads", optionsWidth, m.from, rows)
}

func (m *padMenu) update(in input.Frame) {
	if !m.app.devices.HasPads(m.listed) {
		fromEnd := len(m.dialog.Items()) - m.dialog.Selected
		m.list()
		m.dialog.Selected = max(0, len(m.dialog.Items())-fromEnd)
	}
	m.overlay.update(in)
}

// rumble lets each step be felt.
func (o *options) rumble() ui.Item {
	const sampleTicks = 10
	row := o.meter("options.rumble", &o.settings.Rumble)
	step := row.Change
	row.Change = func(by int) {
		step(by)
		for pad := range o.app.devices.PadsInHand() {
			o.app.rumble(pad, 1, sampleTicks)
		}
	}
	return row
}

func (o *options) holds() (rows []ui.Item) {
	a := o.app
	for _, hold := range a.devices.Bindings().Holds {
		toggle := func(int) { a.changeControls(a.config.Store.Controls().Toggle(hold.Name)) }
		rows = append(rows, o.row("options.hold."+hold.Name, toggle, o.words(func() string {
			if slices.Contains(a.config.Store.Controls().Toggled, hold.Name) {
				return a.config.Words.Text("options.toggled")
			}
			return a.config.Words.Text("options.held")
		})))
	}
	return rows
}

// askToReset starts on the answer that loses nothing.
func (o *options) askToReset() {
	a, from := o.app, o.app.scene
	a.ask(question{heading: "options.reset", words: "options.reset_all_ask", grim: true},
		ui.Item{Label: "options.keep", Choose: func() { a.show(from) }},
		ui.Item{Label: "options.reset", Choose: func() {
			a.changeControls(input.Custom{})
			a.changeSettings((*store.Settings).ResetPads)
			a.show(from)
		}},
	)
}
