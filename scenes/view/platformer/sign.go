package platformer

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	rules "threeroads/systems/platformer"
)

// signTicks is how long a sign's words outlast it: a running knight is past it in half a second.
const signTicks = 100

// sign is the one that a knight is at, or has just left.
type sign struct {
	text string // a message ID or plain text, or empty
	left int    // ticks since a knight was at it
}

// followSign keeps the words up, unless a notice or a fight needs their place.
func (x *extras) followSign(f *view.Frame) {
	_, fighting := x.notice()
	if id := rules.SignText(f.Game.World); id != "" {
		x.sign = sign{text: id}
	} else if x.sign.left++; x.sign.left > signTicks || fighting || x.find.notice != "" {
		x.sign = sign{}
	}
}

// draw shows the words under the clock.
func (s *sign) draw(f *view.Frame) {
	const top, margin = 36, 7 // pixels
	if s.text == "" {
		return
	}
	words, widest := f.Words.Text(s.text), f.HUD.Body.Grow(304)
	size := f.HUD.Body.Measure(words, widest)
	corner := image.Pt((gfx.Width-size.X)/2, top+margin)
	f.HUD.Panel(image.Rectangle{Min: corner, Max: corner.Add(size)}.Inset(-margin))
	f.HUD.Body.DrawWrapped(f.Canvas, words, corner, widest, text.Style{Color: hud.Gold().Color})
}
