package options

import (
	"slices"

	"threeroads/internal/input"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
	"threeroads/scenes/overlay"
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
	*overlay.Overlay
	options *options
	back    func()
	listed  []input.Device
}

func (o *options) padGroup() ui.Item {
	item := o.group("options.pads", nil)
	item.Choose = func() {
		menu := &padMenu{options: o, back: o.host.Return()}
		menu.list()
		o.host.Show(menu)
	}
	return item
}

func (m *padMenu) list() {
	o, rows := m.options, []ui.Item{}
	m.listed = o.host.Devices.Pads()
	for _, pad := range m.listed {
		row := o.scheme("options.pad", pad)
		row.Label, row.Text = "", widget.Cut(o.host.Kit.Display, pad.Name, o.host.Kit.Widen(optionsWidth)*3/5)
		rows = append(rows, row)
	}
	rows = append(rows,
		choice(o, "options.glyphs", &o.settings.Glyphs, store.GlyphChoices()),
		choice(o, "options.swap", &o.settings.SwapConfirm, store.Preferences()),
		o.number("options.stick_dead_zone", &o.settings.StickDeadZone, store.DeadZones(), "options.percent"),
		o.number("options.trigger_dead_zone", &o.settings.TriggerDeadZone, store.DeadZones(), "options.percent"),
	)
	if o.host.Window.Capabilities().Rumble {
		rows = append(rows, o.rumble())
	}
	m.Overlay = o.menu("options.pads", optionsWidth, m.back, rows)
}

func (m *padMenu) Update(in input.Frame) {
	if !m.options.host.Devices.HasPads(m.listed) {
		fromEnd := len(m.Dialog().Items()) - m.Dialog().Selected
		m.list()
		m.Dialog().Selected = max(0, len(m.Dialog().Items())-fromEnd)
	}
	m.Overlay.Update(in)
}

// rumble lets each step be felt.
func (o *options) rumble() ui.Item {
	const sampleTicks = 10
	row := o.meter("options.rumble", &o.settings.Rumble)
	step := row.Change
	row.Change = func(by int) {
		step(by)
		for pad := range o.host.Devices.PadsInHand() {
			o.host.Rumble(pad, 1, sampleTicks)
		}
	}
	return row
}

func (o *options) holds() (rows []ui.Item) {
	h := o.host
	for _, hold := range h.Devices.Bindings().Holds {
		toggle := func(int) { h.ChangeControls(h.Store.Controls().Toggle(hold.Name)) }
		rows = append(rows, o.row("options.hold."+hold.Name, toggle, o.words(func() string {
			if slices.Contains(h.Store.Controls().Toggled, hold.Name) {
				return h.Words.Text("options.toggled")
			}
			return h.Words.Text("options.held")
		})))
	}
	return rows
}

// askToReset starts on the answer that loses nothing.
func (o *options) askToReset() {
	h, back := o.host, o.host.Return()
	overlay.Ask(h, overlay.Question{Heading: "options.reset", Words: "options.reset_all_ask", Grim: true},
		ui.Item{Label: "options.keep", Choose: back},
		ui.Item{Label: "options.reset", Choose: func() {
			h.ChangeControls(input.Custom{})
			h.ChangeSettings((*store.Settings).ResetPads)
			back()
		}},
	)
}
