package scenes

import (
	"image"
	"slices"

	"threeroads/internal/clock"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

const (
	bindingsWidth = 360 // pixels
	glyphsWidth   = 230 // the part of a row that its controls may take
	// listenTicks is how long a press is waited for, so that a player with one device is never stuck.
	listenTicks = 5 * clock.TicksPerSecond
)

// rebinding is the menu of one device's actions.
type rebinding struct {
	*overlay
	device  input.Device
	actions []input.Action // of its first rows
}

// scheme is a row that opens a device's bindings.
func (o *options) scheme(label string, device input.Device) ui.Item {
	item := o.group(label, nil)
	item.Choose = func() { o.showBindings(label, device) }
	return item
}

func (o *options) showBindings(heading string, device input.Device) {
	a, r := o.app, &rebinding{device: device}
	var rows []ui.Item
	for i, binding := range a.devices.Bindings().Shipped(device.Scheme) {
		r.actions = append(r.actions, binding.Action)
		rows = append(rows, ui.Item{
			Label: actionName(binding.Action), Choose: func() { r.listen(i) }, ValueWidth: glyphsWidth,
			DrawValue: func(box image.Rectangle, _ text.Style) { r.drawControls(binding.Action, box) },
		})
	}
	rows = append(rows, o.action("options.reset", func() { r.change(a.config.Store.Controls().Reset(device.Scheme)) }))
	r.overlay = o.menu(heading, bindingsWidth, a.scene, rows)
	r.explain()
	a.show(r)
}

func actionName(action input.Action) string { return "action." + action.String() }

func (r *rebinding) change(custom input.Custom) {
	r.app.changeControls(custom)
	r.explain()
}

// explain gives each row its help: what is wrong with it, or else how to change it.
func (r *rebinding) explain() {
	bindings, scheme := r.app.devices.Bindings(), r.device.Scheme
	for i, action := range r.actions {
		row := &r.dialog.Items()[i]
		row.Help, row.HelpValue = "options.bind_help", r.app.config.Words.Text(actionName(action)+helpSuffix)
		if bindings.Unbound(scheme, action) {
			row.Help = "options.unbound_help"
		}
		for _, control := range slices.Backward(bindings.Controls(scheme, action)) {
			if other := bindings.Conflict(scheme, action, control); other != 0 {
				row.Help, row.HelpValue = "options.conflict_help", r.app.config.Words.Text(actionName(other))
			}
		}
	}
}

// drawControls lists an action's controls from the right, dimming those that are fixed and marking those in conflict.
func (r *rebinding) drawControls(action input.Action, box image.Rectangle) {
	const gap = 3
	kit, bindings, scheme := r.app.ui, r.app.devices.Bindings(), r.device.Scheme
	pen := image.Pt(box.Max.X+2*gap, box.Min.Y+2)
	draw := func(control input.Control) image.Rectangle {
		glyph := ui.Glyph{Control: control, Family: r.device.Family}
		pen.X -= kit.GlyphWidth(glyph) + gap
		return kit.DrawGlyph(glyph, pen)
	}
	warn := func() {
		pen.X = kit.Label(kit.Display, "!", image.Rect(box.Min.X, box.Min.Y, pen.X-gap, box.Max.Y), ui.Red().Aligned(text.Right)).Min.X - gap
	}
	for _, control := range slices.Backward(bindings.Controls(scheme, action)) {
		if drawn := draw(control); bindings.Conflict(scheme, action, control) != 0 {
			kit.Canvas.Outline(drawn.Inset(-1), ui.Red().Lower)
			warn()
		}
	}
	if control, fixed := r.app.devices.FixedControl(r.device, action); fixed {
		kit.Canvas.Fill(draw(control).Inset(1), ui.Void.Alpha(0.4))
	}
	if bindings.Unbound(scheme, action) {
		warn()
	}
}

// listening waits for the press that changes an action.
type listening struct {
	menu    *rebinding
	action  input.Action
	heading string
	left    int // ticks
}

func (r *rebinding) listen(row int) {
	r.app.show(&listening{menu: r, action: r.actions[row], heading: actionName(r.actions[row]), left: listenTicks})
	r.app.devices.Listen(r.device.Scheme)
}

func (l *listening) name() string { return "options.listening" }

func (l *listening) update(in input.Frame) {
	switch a := l.menu.app; {
	case in.Heard != 0:
		l.menu.change(a.devices.Bindings().Rebind(l.menu.device.Scheme, l.action, in.Heard))
		l.finish(ui.SoundConfirm)
	case in.Pressed.Has(input.Back) || in.Clicked || in.Interrupted:
		l.finish(ui.SoundBack)
	}
}

func (l *listening) tick() {
	if l.left--; l.left == 0 {
		l.finish(ui.SoundBack)
	}
}

func (l *listening) finish(sound string) {
	l.menu.app.sound(sound)
	l.menu.app.show(l.menu)
}

func (l *listening) draw(fraction float64) {
	kit, box := l.menu.app.ui, gfx.Box((gfx.Width-bindingsWidth)/2+10, dialogMiddle-48, bindingsWidth-20, 96)
	l.menu.draw(fraction)
	kit.Dim(dimming)
	kit.Canvas.Fill(box.Inset(-5), ui.Void) // the panel alone lets the list show through
	kit.Panel(box.Inset(-7))
	row := gfx.Box(box.Min.X+14, box.Min.Y, box.Dx()-28, ui.RowHeight)
	kit.Highlight(gfx.Box(box.Min.X, box.Min.Y, box.Dx(), ui.RowHeight))
	kit.Label(kit.Display, kit.Words.Text(l.heading), row, ui.Gold())
	l.menu.drawControls(l.action, row)
	kit.Paragraph(kit.Words.Text("options.listening_help"), image.Rect(box.Min.X, box.Min.Y+ui.RowHeight, box.Max.X, box.Max.Y-10))
	l.menu.app.stage.HUD.Bar(gfx.Box(box.Min.X+40, box.Max.Y-7, box.Dx()-80, 3), l.left, listenTicks, ui.Gold().Lower)
}
