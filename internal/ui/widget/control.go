package widget

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/ui"
)

// The colours of controls, all from the palette.
var (
	Ink   = gfx.RGB(0x1b1a33)
	Shade = gfx.RGB(0x2b2d4d)
	Slate = gfx.RGB(0x404768)
	Steel = gfx.RGB(0x5b6886)
	Paper = gfx.RGB(0xfbf8ee)
	Gold  = gfx.RGB(0xf7bd3f)
	Red   = gfx.RGB(0xf27a5a)
	Dusk  = gfx.RGB(0x55306a)
	leaf  = gfx.RGB(0x27764c)
)

// Look is how a control is drawn.
type Look uint8

// The looks.
const (
	Button  Look = iota
	Primary      // the button that is most likely wanted
	Row          // a line of a list, whose text is cut to fit
	Well         // sunken: a field, or a cell of a palette
	Label        // one line, with no box
	Note         // wrapped, with no box
	Title
)

const padding = 4 // pixels

// Control is anything on a sheet.
type Control struct {
	ID        string // a message ID, or some other name that is the same in every language
	Box       image.Rectangle
	Look      Look
	Text, Tip string
	Aside     string // fainter, at the right
	Icon      *gfx.Sprite
	Paint     func(box image.Rectangle) // draws over the rest
	Color     gfx.Color                 // of the text, if not the usual
	On, Off   bool                      // it is selected; it cannot be used
	Keys      []Chord
	Do        func()
	Step      func(by int) // for left and right, and the wheel

	field *field
}

func (c *Control) usable() bool { return !c.Off && (c.Do != nil || c.field != nil) }

// Width is the room that a button needs.
func Width(kit *ui.Kit, words string, icon *gfx.Sprite) int {
	width := 2 * padding
	if icon != nil {
		width += icon.Size.X - 2
	}
	if words != "" {
		width += kit.Body.Width(words) + padding
	}
	return width
}

// Cut shortens words, if need be, to fit a width.
func Cut(font *text.Font, words string, width int) string {
	if font.Width(words) <= width {
		return words
	}
	letters := []rune(words)
	letters = letters[:min(len(letters), max(0, width))] // none is narrower than a pixel
	for len(letters) > 0 && font.Width(string(letters)+"…") > width {
		letters = letters[:len(letters)-1]
	}
	return string(letters) + "…"
}

func (c *Control) draw(kit *ui.Kit, lit bool) {
	c.drawBox(kit.Canvas, lit)
	style, inside := text.Style{Color: c.Color.Or(Paper)}, c.Box
	switch {
	case c.Off:
		style.Color = Steel
	case c.On:
		style.Color = ui.Gold().Color
	case c.Look == Label || c.Look == Note:
		style.Color = c.Color.Or(ui.Quiet().Color)
	}
	if c.Look < Label {
		inside.Min.X, inside.Max.X = inside.Min.X+padding, inside.Max.X-padding
	}
	if c.Icon != nil {
		inside.Min.X = c.drawIcon(kit.Canvas)
	}
	if c.Aside != "" {
		inside.Max.X = kit.Label(kit.Body, c.Aside, inside, ui.Faint().Aligned(text.Right)).Min.X - padding
	}
	switch {
	case c.Text == "":
	case c.Look == Title:
		kit.Label(kit.Display, c.Text, inside, ui.Gold().Aligned(text.Centre))
	case c.Look == Note || c.field != nil:
		kit.Body.DrawWrapped(kit.Canvas, c.Text, inside.Min.Add(image.Pt(0, 3)), inside.Dx(), style)
	case c.Look <= Primary || c.Step != nil:
		kit.Label(kit.Body, c.Text, inside, style.Aligned(text.Centre))
	default:
		kit.Label(kit.Body, c.Text, inside, style)
	}
	if c.Paint != nil {
		c.Paint(c.Box)
	}
}

// drawIcon returns the x at which text may follow.
func (c *Control) drawIcon(canvas *gfx.Canvas) int {
	at, style := c.Box.Min.Add(c.Box.Size().Sub(c.Icon.Size).Div(2)), gfx.Style{}
	if c.Text != "" {
		at.X = c.Box.Min.X + padding - 1
	}
	if c.Off {
		style.Fade = 0.7
	}
	canvas.Draw(c.Icon, at, style)
	return at.X + c.Icon.Size.X + 2
}

func (c *Control) drawBox(canvas *gfx.Canvas, lit bool) {
	face := Shade
	switch {
	case c.Look >= Label:
		return
	case c.On:
		face = Dusk
	case c.Look == Primary && !c.Off:
		face = leaf
	case c.Look == Row:
		face = Ink
	case c.Look == Well:
		face = ui.Void
	}
	if lit && c.field == nil {
		face = face.Mix(Paper, 0.16)
	}
	canvas.Fill(c.Box, face)
	if c.Look <= Primary {
		canvas.Fill(gfx.Box(c.Box.Min.X, c.Box.Min.Y, c.Box.Dx(), 1), face.Mix(Paper, 0.15))
		canvas.Fill(gfx.Box(c.Box.Min.X, c.Box.Max.Y-1, c.Box.Dx(), 1), ui.Void)
	}
	if c.On && c.Look != Row {
		canvas.Outline(c.Box, Gold)
	} else if c.Look == Well {
		canvas.Outline(c.Box, Shade)
	}
}
