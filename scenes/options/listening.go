package options

import (
	"image"

	"threeroads/internal/clock"
	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
)

// listenTicks is how long a press is waited for, so that a player with one device is never stuck.
const listenTicks = 5 * clock.TicksPerSecond

// listening waits for the press that changes an action.
type listening struct {
	menu    *rebinding
	action  input.Action
	heading string
	left    int // ticks
}

func (r *rebinding) listen(row int) {
	r.host.Show(&listening{menu: r, action: r.actions[row], heading: actionName(r.actions[row]), left: listenTicks})
	r.host.Devices.Listen(r.device.Scheme)
}

func (l *listening) Name() string { return "options.listening" }

func (l *listening) Update(in input.Frame) {
	switch h := l.menu.host; {
	case in.Heard != 0:
		l.menu.change(h.Devices.Bindings().Rebind(l.menu.device.Scheme, l.action, in.Heard))
		l.finish(ui.SoundConfirm)
	case in.Pressed.Has(input.Back) || in.Clicked || in.Interrupted:
		l.finish(ui.SoundBack)
	}
}

func (l *listening) Tick() {
	if l.left--; l.left == 0 {
		l.finish(ui.SoundBack)
	}
}

func (l *listening) finish(sound string) {
	l.menu.host.Sound(sound)
	l.menu.host.Show(l.menu)
}

func (l *listening) Draw(fraction float64) {
	kit := l.menu.host.Kit
	width, height := kit.Widen(bindingsWidth)-20, kit.Body.Grow(96)
	box := gfx.Box((gfx.Width-width)/2, overlay.Middle-height/2, width, height)
	l.menu.Draw(fraction)
	kit.Dim(overlay.Dimming)
	kit.Canvas.Fill(box.Inset(-5), ui.Void) // the panel alone lets the list show through
	kit.Panel(box.Inset(-7))
	row := gfx.Box(box.Min.X+14, box.Min.Y, box.Dx()-28, ui.RowHeight)
	kit.Highlight(gfx.Box(box.Min.X, box.Min.Y, box.Dx(), ui.RowHeight))
	kit.Label(kit.Display, kit.Words.Text(l.heading), row, ui.Gold())
	l.menu.drawControls(l.action, row)
	kit.Paragraph(kit.Words.Text("options.listening_help"), image.Rect(box.Min.X, box.Min.Y+ui.RowHeight, box.Max.X, box.Max.Y-10))
	l.menu.host.Stage.HUD.Bar(gfx.Box(box.Min.X+40, box.Max.Y-7, box.Dx()-80, 3), l.left, listenTicks, ui.Gold().Lower)
}
