// Package browser is the screen that lists the player's levels and the shipped ones, to play or to edit.
package browser

import (
	"image"
	"strconv"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
)

const (
	rows                = 2
	cardHeight, cardGap = 100, 6 // pixels
)

// The size of a card's picture, and where the first card goes.
var (
	pictureSize = image.Pt(108, 60)
	firstCard   = image.Pt(7, 30)
)

// Host is what the browser needs from the game.
type Host struct {
	Kit      *ui.Kit
	Folder   string // the player's levels
	Backdrop func(fraction float64)
	// Play and Edit are given a file of the player's, or else "" and a shipped level.
	Play, Edit    func(path string, shipped *level.Level)
	Create, Leave func()
}

// Browser is the screen.
type Browser struct {
	Host
	shelf shelf
	icons struct{ add, problem *gfx.Sprite }
	input widget.Input
	sheet widget.Sheet
	own   bool // it shows the player's levels, and not the shipped ones
	page  int
}

// New lists the levels. Their pictures are drawn in the background, a page at a time.
func New(host Host) (*Browser, error) {
	b := &Browser{Host: host, input: widget.Input{Label: host.Kit.KeyLabel}, own: true}
	icons := &b.icons
	if err := host.Kit.Sprites.Find(map[string]**gfx.Sprite{
		"tool_add": &icons.add, "tool_problem": &icons.problem,
	}); err != nil {
		return nil, err
	}
	return b, b.shelf.load(host.Folder)
}

// Enter readies the browser to be shown, again or for the first time.
func (b *Browser) Enter() {
	b.input.Release()
	b.shelf.scan()
	b.lay()
}

// Pose turns to the shipped levels and waits for their pictures, so that a shot is always the same.
func (b *Browser) Pose() {
	b.own = false
	b.lay()
	for _, c := range b.shelf.queue {
		b.shelf.hang(portray(c), b.Kit.Sprites)
	}
	b.shelf.queue = nil
	b.lay()
}

// Name is the ID of a message for the window's title.
func (b *Browser) Name() string { return "browser.heading" }

// Update takes a frame's events.
func (b *Browser) Update(in input.Frame) {
	for _, raw := range in.Events {
		switch event := b.input.Take(raw); {
		case event.Kind == platform.EventMouseWheel:
			b.page -= event.Wheel
		case event.Kind == platform.EventMouseDown && event.Mouse == platform.MouseRight:
			b.Leave()
		case event.Kind != platform.EventMouseDown && event.Kind != platform.EventKeyDown:
			continue
		default:
			b.press(event)
		}
		b.lay()
	}
	if b.Kit.Devices.InUse().IsPad {
		b.hearPad(in.Pressed)
	}
}

func (b *Browser) press(event widget.Event) {
	if !b.sheet.Press(event) {
		b.sheet.Navigate(event)
	}
}

// Tick takes in the pictures that are ready, and any change to the folder.
func (b *Browser) Tick() {
	if b.shelf.tick(b.Kit.Sprites) {
		b.lay()
	}
}

// Draw covers the screen.
func (b *Browser) Draw(fraction float64) {
	b.Backdrop(fraction)
	b.Kit.Dim(0.7)
	b.sheet.Draw(b.Kit, b.input.Pointer)
	b.sheet.DrawTip(b.Kit, b.input.Pointer)
}

func (b *Browser) lay() {
	words := b.Kit.Words
	columns, ownTab, shippedTab := 4, gfx.Box(125, 7, 112, 18), gfx.Box(243, 7, 112, 18)
	if b.Kit.Body.Large() {
		columns, ownTab, shippedTab = 3, gfx.Box(97, 7, 126, 18), gfx.Box(227, 7, 154, 18)
	}
	cardSize := image.Pt((gfx.Width-2*firstCard.X+cardGap)/columns-cardGap, cardHeight)
	b.sheet.Controls = b.sheet.Controls[:0]
	button := func(id string, box image.Rectangle, on bool, do func(), keys ...widget.Chord) {
		b.sheet.Add(widget.Control{ID: id, Text: words.Text(id), Box: box, On: on, Do: do, Keys: keys})
	}
	button("options.back", gfx.Box(7, 7, b.Kit.Body.Grow(60), 18), false, b.Leave, widget.Key(platform.KeyEscape))
	button("browser.own", ownTab, b.own, func() { b.own, b.page = true, 0 })
	button("browser.shipped", shippedTab, !b.own, func() { b.own, b.page = false, 0 })

	cards := b.shelf.shipped
	if b.own {
		cards = append([]*card{nil}, b.shelf.own...) // the first makes a new level
	}
	last := (len(cards) - 1) / (columns * rows)
	b.page = max(0, min(b.page, last))
	cards = cards[b.page*columns*rows:]
	for i, c := range cards[:min(len(cards), columns*rows)] {
		at := firstCard.Add(image.Pt(i%columns*(cardSize.X+cardGap), i/columns*(cardSize.Y+cardGap)))
		if box := (image.Rectangle{Min: at, Max: at.Add(cardSize)}); c == nil {
			b.sheet.Add(widget.Control{ID: "editor.new", Look: widget.Primary, Box: box, Do: b.Create, Paint: b.drawNew})
		} else {
			b.layCard(c, box)
		}
	}
	if last > 0 {
		b.sheet.Add(widget.Control{ID: "earlier", Text: "←", Box: gfx.Box(385, 7, 22, 18), Do: func() { b.page = gfx.Wrap(b.page-1, last+1) }, Keys: []widget.Chord{widget.Key(platform.KeyPageUp)}})
		b.sheet.Add(widget.Control{Look: widget.Title, Text: strconv.Itoa(b.page+1) + "/" + strconv.Itoa(last+1), Box: gfx.Box(407, 7, 44, 18)})
		b.sheet.Add(widget.Control{ID: "later", Text: "→", Box: gfx.Box(451, 7, 22, 18), Do: func() { b.page = gfx.Wrap(b.page+1, last+1) }, Keys: []widget.Chord{widget.Key(platform.KeyPageDown)}})
	}
	b.sheet.Add(widget.Control{Look: widget.Label, Text: words.Text("browser.drop"), Box: gfx.Box(7, 239, gfx.Width-14, 13)})
	folder := widget.Cut(b.Kit.Body, words.With("browser.folder", b.Folder), gfx.Width-14)
	b.sheet.Add(widget.Control{Look: widget.Label, Text: folder, Color: ui.Faint().Color, Box: gfx.Box(7, 254, gfx.Width-14, 13)})
	if b.sheet.Find(b.sheet.Focus) == nil {
		b.sheet.Focus = map[bool]string{true: "editor.new", false: "browser.shipped"}[b.own && b.page == 0]
	}
}

func (b *Browser) drawNew(box image.Rectangle) {
	kit, foot := b.Kit, image.Pt((box.Min.X+box.Max.X)/2, box.Min.Y+56)
	kit.Canvas.Stretch(b.icons.add, gfx.Standing(foot, b.icons.add.Size.Mul(3)), gfx.Style{})
	kit.Label(kit.Display, kit.Words.Text("editor.new"), gfx.Box(box.Min.X, foot.Y+6, box.Dx(), 16), ui.Gold().Aligned(text.Centre))
}

func (b *Browser) layCard(c *card, box image.Rectangle) {
	kit, words := b.Kit, b.Kit.Words
	b.shelf.want(c)
	name := widget.Cut(kit.Body, words.Or(c.name, c.name), box.Dx()-4)
	frame := gfx.Box(box.Min.X+2, box.Min.Y+2, box.Dx()-4, pictureSize.Y)
	b.sheet.Add(widget.Control{Look: widget.Row, Box: box, Paint: func(image.Rectangle) {
		kit.Canvas.Outline(box, widget.Slate)
		kit.Canvas.Fill(frame, ui.Void)
		if c.picture != nil {
			kit.Canvas.Draw(c.picture, frame.Min.Add(frame.Size().Sub(c.picture.Size).Div(2)), gfx.Style{})
		}
		kit.Label(kit.Body, name, gfx.Box(frame.Min.X, frame.Max.Y+1, frame.Dx(), 16), ui.Gold().Aligned(text.Centre))
	}})
	play := widget.Control{ID: "play." + c.key(), Text: words.Text("editor.play"), Look: widget.Primary, Do: func() { b.Play(c.path, c.shipped) }}
	edit := widget.Control{ID: "edit." + c.key(), Text: words.Text("browser.edit"), Do: func() { b.Edit(c.path, c.shipped) }}
	half := frame.Dx()/2 - 1
	play.Box, edit.Box = gfx.Box(frame.Min.X, box.Max.Y-19, half, 17), gfx.Box(frame.Max.X-half, box.Max.Y-19, half, 17)
	if c.shipped != nil {
		edit.Tip = words.Text("browser.edit_copy")
	}
	if c.fault != "" {
		play.Off = true
		b.sheet.Add(widget.Control{Look: widget.Label, Box: frame, Icon: b.icons.problem, Tip: widget.Cut(kit.Body, c.fault, 2*gfx.Width)})
	}
	b.sheet.Add(play)
	b.sheet.Add(edit)
}
