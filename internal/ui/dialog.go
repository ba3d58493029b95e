package ui

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
)

// The parts of a dialog, in pixels.
const (
	dialogMargin  = 7
	headingHeight = 31
	asideWidth    = 200 // of a menu that stands beside its room
	// tallest keeps a dialog clear of the prompts.
	tallest = gfx.Height - PromptHeight - 2*dialogMargin - 4
	widest  = gfx.Width - 2*dialogMargin - 6
)

// Layout places a dialog in the middle of the screen's width.
type Layout struct {
	Width   int    // at the usual size of text
	Middle  int    // the y of its centre
	Heading string // a message ID, or empty
	Room    int    // height left free between the heading and the menu
	Aside   bool   // with large text, that room is left of the menu
}

// Dialog is a menu on a panel, with prompts at the foot of the screen.
type Dialog struct {
	*Menu
	Prompts []Prompt
	Back    func() // runs when the player backs out; nil if they cannot
	Grim    bool   // the heading is bad news
	Room    image.Rectangle

	layout            Layout
	panel, headingBox image.Rectangle
}

// NewDialog sizes a panel to its items, as far as the screen allows.
func NewDialog(layout Layout, items ...Item) *Dialog {
	d := &Dialog{layout: layout, Menu: NewMenu(gfx.Box(0, 0, layout.Width, tallest), items...)}
	d.layOut(layout.Width, 0, false)
	return d
}

// layOut is done at each drawing, since the size of text can change while a dialog is open.
func (d *Dialog) layOut(width, helped int, aside bool) {
	layout, headed, above := d.layout, 0, d.layout.Room
	if layout.Heading != "" {
		headed = headingHeight
	}
	if aside {
		width, above = widest, 0
	}
	rows := min(len(d.items), (tallest-headed-above-helped)/RowHeight)
	height := headed + max(layout.Room, above+rows*RowHeight) + helped
	inside := gfx.Box((gfx.Width-width)/2, layout.Middle-height/2, width, height)
	d.panel = inside.Inset(-dialogMargin)
	d.headingBox = gfx.Box(inside.Min.X, inside.Min.Y, width, headed-dialogMargin)
	d.Room = gfx.Box(inside.Min.X, inside.Min.Y+headed, width, layout.Room)
	d.box = gfx.Box(inside.Min.X, d.Room.Min.Y+above, width, rows*RowHeight)
	if aside {
		d.Room.Max.X = inside.Max.X - asideWidth
		d.box.Min.X = d.Room.Max.X
	}
	d.follow()
}

// Update works the dialog.
func (d *Dialog) Update(in input.Frame, play func(sound string)) {
	if d.Back != nil && in.Pressed.Has(input.Back) {
		play(SoundBack)
		d.Back()
		return
	}
	d.Menu.Update(in, play)
}

// DrawDialog draws a dialog. Its Room is the caller's to fill afterwards.
func (k *Kit) DrawDialog(d *Dialog) {
	helped := 0
	if d.hasHelp() {
		helped = k.helpHeight()
	}
	d.layOut(k.Widen(d.layout.Width), helped, d.layout.Aside && k.Body.Large())
	k.Panel(d.panel)
	if d.layout.Heading != "" {
		style := Gold()
		if d.Grim {
			style = Red()
		}
		k.Heading(d.layout.Heading, d.headingBox, style)
		k.Rule(inset(d.headingBox, 8).Add(image.Pt(0, headingHeight-5)))
	}
	k.DrawMenu(d.Menu)
	k.drawHelp(d)
	k.Footer(d.Prompts)
}
