package ui

import (
	"image"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
)

// The parts of a dialog, in pixels.
const (
	dialogMargin  = 7
	headingHeight = 31
	helpHeight    = 31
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

	heading           string
	panel, headingBox image.Rectangle
	helpBox           image.Rectangle
}

// NewDialog sizes a panel to its items, as far as the screen allows.
func NewDialog(layout Layout, items ...Item) *Dialog {
	headed := 0
	if layout.Heading != "" {
		headed = headingHeight
	}
	helped := 0
	if slices.ContainsFunc(items, func(item Item) bool { return item.Help != "" }) {
		helped = helpHeight
	}
	rows := min(len(items), (tallest-headed-layout.Room-helped)/RowHeight)
	height := headed + layout.Room + rows*RowHeight + helped
	inside := gfx.Box((gfx.Width-layout.Width)/2, layout.Middle-height/2, layout.Width, height)
	d := &Dialog{heading: layout.Heading, panel: inside.Inset(-dialogMargin)}
	d.headingBox = gfx.Box(inside.Min.X, inside.Min.Y, layout.Width, headed-dialogMargin)
	d.Room = gfx.Box(inside.Min.X, inside.Min.Y+headed, layout.Width, layout.Room)
	d.Menu = NewMenu(gfx.Box(inside.Min.X, d.Room.Max.Y, layout.Width, rows*RowHeight), items...)
	d.helpBox = gfx.Box(inside.Min.X, d.box.Max.Y, layout.Width, helped)
	return d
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
	k.Panel(d.panel)
	if d.heading != "" {
		style := Gold()
		if d.Grim {
			style = Red()
		}
		k.Heading(d.heading, d.headingBox, style)
		k.Rule(inset(d.Room, 8).Sub(image.Pt(0, 5)))
	}
	k.DrawMenu(d.Menu)
	k.drawHelp(d)
	k.Footer(d.Prompts)
}

func (k *Kit) drawHelp(d *Dialog) {
	if d.helpBox.Empty() {
		return
	}
	well := gfx.Box(d.helpBox.Min.X-2, d.helpBox.Min.Y+4, d.helpBox.Dx()+4, helpHeight-2)
	k.Canvas.Fill(well, Void.Alpha(0.6))
	k.Canvas.Fill(gfx.Box(well.Min.X, well.Min.Y, well.Dx(), 1), slate)
	if help := d.items[d.Selected].Help; help != "" {
		k.Paragraph(k.Words.Text(help), inset(well, 6).Add(image.Pt(0, 1)))
	}
}
