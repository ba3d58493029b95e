package town

import (
	"image"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/script"
	"threeroads/internal/ui"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	"threeroads/systems"
	"threeroads/systems/town"
)

// The shop's measures, in pixels.
const (
	padding   = 9
	rowHeight = 15
	slot      = 32
)

// The shop's three panels.
var (
	shelf   = gfx.Box(20, 46, 216, 198)
	counter = gfx.Box(242, 46, 218, 92)
	label   = gfx.Box(242, 142, 218, 102)
)

// ware is one of the script's, ready to be shown.
type ware struct {
	*script.Ware
	name, about string // message IDs
	icon        *gfx.Sprite
}

func loadWares(s *script.Script, sprites *gfx.Sprites) ([]ware, error) {
	var wares []ware
	for _, sold := range s.Wares {
		icon, err := sprites.Sprite("ware_" + sold.Name)
		if err != nil {
			return nil, err
		}
		wares = append(wares, ware{sold, "ware." + sold.Name + ".name", "ware." + sold.Name + ".about", icon})
	}
	return wares, nil
}

func shopping(w *systems.World) bool { return town.Talking(w) && town.Asking(w) && town.Scene(w).Shop }

func (x *extras) drawShop(f *view.Frame) {
	cursor, speech := components.Conversation.Get(f.ECS()).Cursor, x.speech(f)
	drawCard(f, counter, speech.Portrait, speech.Heading, speech.Words)
	f.HUD.Panel(shelf)
	pen := shelf.Min.Add(image.Pt(padding, padding+2))
	for i, ware := range x.wares {
		x.box.Choice(f.Words.Text(ware.name), pen, i == cursor)
		drawPrice(f, ware, image.Pt(shelf.Max.X-padding, pen.Y))
		if i == cursor {
			drawCard(f, label, ware.icon, f.Words.Text(ware.name), f.Words.Text(ware.about))
		}
		pen.Y += rowHeight
	}
	x.box.Choice(f.Words.Text("shop.leave"), pen, cursor == len(x.wares))
}

func drawPrice(f *view.Frame, ware ware, right image.Point) {
	switch style := hud.Gold(); {
	case flags(f).Has(ware.Used):
		f.HUD.Body.Draw(f.Canvas, f.Words.Text("shop.used"), right, text.Style{Color: style.Lower, Align: text.Right})
	case flags(f).Has(ware.Owned):
		f.HUD.Body.Draw(f.Canvas, f.Words.Text("shop.owned"), right, ui.Quiet().Aligned(text.Right))
	default:
		if ware.Price > f.Game.Result().Coins {
			style = ui.Red()
		}
		f.HUD.Display.DrawNumber(f.Canvas, ware.Price, 1, right.Add(image.Pt(0, 2)), style.Aligned(text.Right))
	}
}

// cardRoom is where a card's words go: beside its picture, under its heading.
func cardRoom(card image.Rectangle) image.Rectangle {
	room := card.Inset(padding)
	room.Min = room.Min.Add(image.Pt(slot+margin, rowHeight-2))
	return room
}

func drawCard(f *view.Frame, card image.Rectangle, picture *gfx.Sprite, heading, words string) {
	room := cardRoom(card)
	f.HUD.Panel(card)
	if picture != nil {
		f.HUD.Slot(gfx.Box(card.Min.X+padding, card.Min.Y+padding, slot, slot), picture)
	}
	f.HUD.Display.Draw(f.Canvas, heading, image.Pt(room.Min.X, card.Min.Y+padding), hud.Gold())
	f.HUD.Body.DrawWrapped(f.Canvas, words, room.Min, room.Dx(), text.Style{Color: hud.Plain().Color})
}
