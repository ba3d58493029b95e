package options

import (
	"image"
	"slices"

	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/scene"
)

const (
	bindingsWidth = 360 // pixels
	glyphsWidth   = 230 // the part of a row that its controls may take
)

// rebinding is the menu of one device's actions.
type rebinding struct {
	*overlay.Overlay
	host    *scene.Host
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
	h, r := o.host, &rebinding{host: o.host, device: device}
	var rows []ui.Item
	for i, binding := range h.Devices.Bindings().Shipped(device.Scheme) {
		r.actions = append(r.actions, binding.Action)
		rows = append(rows, ui.Item{
			Label: actionName(binding.Action), Choose: func() { r.listen(i) }, ValueWidth: glyphsWidth,
			DrawValue: func(box image.Rectangle, _ text.Style) { r.drawControls(binding.Action, box) },
		})
	}
	rows = append(rows, o.action("options.reset", func() { r.change(h.Store.Controls().Reset(device.Scheme)) }))
	r.Overlay = o.menu(heading, bindingsWidth, h.Return(), rows)
	r.explain()
	h.Show(r)
}

func actionName(action input.Action) string { return "action." + action.String() }

func (r *rebinding) change(custom input.Custom) {
	r.host.ChangeControls(custom)
	r.explain()
}

// explain gives each row its help: what is wrong with it, or else how to change it.
func (r *rebinding) explain() {
	bindings, scheme := r.host.Devices.Bindings(), r.device.Scheme
	for i, action := range r.actions {
		row := &r.Dialog().Items()[i]
		row.Help, row.HelpValue = "options.bind_help", r.host.Words.Text(actionName(action)+helpSuffix)
		if bindings.Unbound(scheme, action) {
			row.Help = "options.unbound_help"
		}
		for _, control := range slices.Backward(bindings.Controls(scheme, action)) {
			if other := bindings.Conflict(scheme, action, control); other != 0 {
				row.Help, row.HelpValue = "options.conflict_help", r.host.Words.Text(actionName(other))
			}
		}
	}
}

// drawControls lists an action's controls from the right, dimming those that are fixed and marking those in conflict.
func (r *rebinding) drawControls(action input.Action, box image.Rectangle) {
	const gap = 3
	kit, bindings, scheme := r.host.Kit, r.host.Devices.Bindings(), r.device.Scheme
	pen := image.Pt(box.Max.X+2*gap, box.Min.Y+(box.Dy()-kit.GlyphHeight())/2)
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
	if control, fixed := r.host.Devices.FixedControl(r.device, action); fixed {
		kit.Canvas.Fill(draw(control).Inset(1), ui.Void.Alpha(0.4))
	}
	if bindings.Unbound(scheme, action) {
		warn()
	}
}
