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
	// tallest keeps a dialog clear of the prompts.
	tallest = gfx.Height - PromptHeight - 2*dialogMargin - 4
)

// Layout places a dialog in the middle of the screen's width.
type Layout struct {
	Width   int
	Middle  int    // the y of its centre
	Heading string // a message ID, or empty
	Room    int    // height left free between the heading and the menu
}

// Dialog is a menu on a panel, with prompts at the foot of the screen.
type Dialog struct {
	*Menu
	Prompts []Prompt
	Back    func() // runs when the player backs out; nil if they cannot
	Grim    bool   // the heading is bad news
	Room    image.Rectangle

	layout            Layout
	largeHelp         bool
	panel, headingBox image.Rectangle
}

// NewDialog sizes a panel to its items, as far as the screen allows.
func NewDialog(layout Layout, items ...Item) *Dialog {
	d := &Dialog{layout: layout, Menu: NewMenu(image.Rectangle{}, items...)}
	d.layOut(false)
	return d
}

// layOut puts help at the foot of the panel or, if it is large, across the screen beneath it.
func (d *Dialog) layOut(largeHelp bool) {
	layout, headed, helped, room := d.layout, 0, 0, tallest
	if layout.Heading != "" {
		headed = headingHeight
	}
	if d.largeHelp = largeHelp; largeHelp {
		room, layout.Middle = tallest-largeHelpHeight, layout.Middle-largeHelpHeight/2
	} else if d.hasHelp() {
		helped = helpHeight
	}
	rows := min(len(d.items), (room-headed-layout.Room-helped)/RowHeight)
	height := headed + layout.Room + rows*RowHeight + helped
	inside := gfx.Box((gfx.Width-layout.Width)/2, layout.Middle-height/2, layout.Width, height)
	d.panel = inside.Inset(-dialogMargin)
	d.headingBox = gfx.Box(inside.Min.X, inside.Min.Y, layout.Width, headed-dialogMargin)
	d.Room = gfx.Box(inside.Min.X, inside.Min.Y+headed, layout.Width, layout.Room)
	d.box = gfx.Box(inside.Min.X, d.Room.Max.Y, layout.Width, rows*RowHeight)
	d.top = 0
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
	if large := k.Prose.Height > k.Body.Height && d.hasHelp(); large != d.largeHelp {
		d.layOut(large)
	}
	k.Panel(d.panel)
	if d.layout.Heading != "" {
		style := Gold()
		if d.Grim {
			style = Red()
		}
		k.Heading(d.layout.Heading, d.headingBox, style)
		k.Rule(inset(d.Room, 8).Sub(image.Pt(0, 5)))
	}
	k.DrawMenu(d.Menu)
	k.drawHelp(d)
	k.Footer(d.Prompts)
}
