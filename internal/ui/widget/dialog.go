package widget

import (
	"image"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/platform"
	"threeroads/internal/ui"
)

const (
	dialogMargin = 8 // pixels
	dimming      = 0.6
)

// Dialog is a panel in the middle of the screen, which takes all input while it is open.
type Dialog struct {
	Sheet
	Heading string // a message ID
	Width   int
	// Build lists the dialog's rows. It is called again after every press.
	Build func(f *Form)
	// Cancel runs for Escape and the right button.
	Cancel func()
	// Complaint is shown above the buttons, until the next key or click.
	Complaint string

	panel  image.Rectangle
	accept func() // what Enter does where it has no other use
	caret  caret
	scroll int // rows of its list
}

// Lay lists the controls afresh.
func (d *Dialog) Lay(kit *ui.Kit) {
	d.Controls, d.accept = nil, nil
	f := &Form{dialog: d, kit: kit}
	f.add(Control{Look: Title, Text: kit.Words.Text(d.Heading)}, rowHeight)
	d.Build(f)
	corner := image.Pt((gfx.Width-d.Width)/2, (gfx.Height-f.y)/2)
	d.panel = gfx.Box(corner.X, corner.Y, d.Width, f.y-rowGap).Inset(-dialogMargin)
	if !d.panel.In(gfx.Screen()) {
		kit.Overflow = d.Heading
	}
	if i := slices.IndexFunc(d.Controls, func(c Control) bool { return c.usable() && c.ID != "" }); d.Find(d.Focus) == nil && i >= 0 {
		d.Focus = d.Controls[i].ID
	}
	for i := range d.Controls {
		c := &d.Controls[i]
		c.Box = c.Box.Add(corner)
		if c.field == nil {
			continue
		}
		at := d.caret
		if c.ID != d.Focus {
			at = caret{}
		} else if *c.field.value == "" {
			at.placed = true
		}
		c.Text, c.On = c.field.shown(kit.Body, c.Box.Dx()-2*padding, at), c.ID == d.Focus && !at.placed
	}
}

// Handle takes an event. Call Lay afterwards.
func (d *Dialog) Handle(event Event) {
	before, focus := d.Focus, d.Find(d.Focus)
	if event.Kind == platform.EventKeyDown || event.Kind == platform.EventMouseDown {
		d.Complaint = ""
	}
	switch pressed := event.Kind == platform.EventMouseDown; {
	case event.Chord.Key == platform.KeyEscape && !event.Repeats, pressed && event.Mouse == platform.MouseRight:
		d.Cancel()
	case event.Kind == platform.EventMouseWheel:
		d.scroll -= event.Wheel
	case pressed:
		if c := d.At(image.Pt(event.X, event.Y)); c != nil && c.ID != "" && c.usable() {
			d.Focus, d.caret = c.ID, caret{placed: true}
		}
		d.Press(event)
	case focus != nil && focus.field != nil && focus.field.edit(event, &d.caret):
	case event.Chord.Key == platform.KeyEnter && d.accept != nil && focus != nil && (focus.field != nil || focus.Step != nil):
		if !event.Repeats {
			d.accept()
		}
	case !d.Press(event):
		d.Navigate(event)
	}
	if d.Focus != before {
		d.caret = caret{}
	}
}

// Draw dims the screen, and draws the dialog over it.
func (d *Dialog) Draw(kit *ui.Kit, pointer image.Point) {
	kit.Dim(dimming)
	kit.Canvas.Fill(d.panel.Inset(1), Ink.Mix(Slate, 0.9))
	kit.Panel(d.panel)
	d.Sheet.Draw(kit, pointer)
	d.DrawTip(kit, pointer)
}
