package town

import (
	"image"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/script"
	"threeroads/internal/ui"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	"threeroads/systems/town"
)

// The shop's measures, in pixels.
const (
	padding = 9
	slot    = 32
)

// stall is the shop's three panels: the wares, what the keeper says, and the ware that is pointed at.
type stall struct{ shelf, counter, label image.Rectangle }

func stallFor(font *text.Font) stall {
	if font.Large() {
		return stall{image.Rect(4, 88, 282, 247), image.Rect(88, 4, 476, 85), image.Rect(285, 88, 476, 247)}
	}
	return stall{gfx.Box(20, 46, 216, 198), gfx.Box(242, 46, 218, 92), gfx.Box(242, 142, 218, 102)}
}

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

func shopPrompts() []ui.Prompt {
	return []ui.Prompt{ui.NewPrompt("prompt.choose", input.Up, input.Down), ui.NewPrompt("prompt.confirm", input.Interact), ui.NewPrompt("prompt.back", input.Special)}
}

// Prompts are the shop's.
func (x *extras) Prompts(f *view.Frame) []ui.Prompt {
	if town.Shopping(f.Game.World) {
		return x.prompts
	}
	return nil
}

func (x *extras) drawShop(f *view.Frame) {
	cursor, speech, panels := components.Conversation.Get(f.ECS()).Cursor, x.speech(f), stallFor(f.HUD.Body)
	drawCard(f, panels.counter, speech.Portrait, speech.Heading, speech.Words)
	x.drawShelf(f, panels.shelf, cursor)
	if cursor < len(x.wares) {
		ware := x.wares[cursor]
		drawCard(f, panels.label, ware.icon, f.Words.Text(ware.name), f.Words.Text(ware.about))
	}
}

// drawShelf lists the wares and then the way out. If they do not all fit, it keeps the cursor in the middle.
func (x *extras) drawShelf(f *view.Frame, shelf image.Rectangle, cursor int) {
	room, pitch, places := shelf.Inset(padding), f.HUD.Body.Height+6, len(x.wares)+1
	shown := min(places, (room.Dy()+2)/pitch)
	first := min(max(cursor-shown/2, 0), places-shown)
	f.HUD.Panel(shelf)
	ui.ScrollBar(f.Canvas, image.Pt(room.Max.X+3, room.Min.Y), room.Dy(), first, shown, places)
	for i := first; i < first+shown; i++ {
		pen := room.Min.Add(image.Pt(0, 2+(i-first)*pitch))
		if i == len(x.wares) {
			x.box.Choice(f.Words.Text("shop.leave"), pen, i == cursor)
			continue
		}
		x.box.Choice(f.Words.Text(x.wares[i].name), pen, i == cursor)
		drawPrice(f, x.wares[i], image.Pt(room.Max.X, pen.Y))
	}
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

// cardRooms are where a card's heading and words go: both beside its picture or, on a tall card, the words under it.
func cardRooms(f *view.Frame, card image.Rectangle) (heading, words image.Rectangle) {
	heading, words = card.Inset(padding), card.Inset(padding)
	heading.Min.X += slot + margin
	if card.Dy() > gfx.Height/2 {
		words.Min.Y += slot + margin
	} else {
		words.Min = heading.Min.Add(image.Pt(0, f.HUD.Display.LineHeight+1))
	}
	heading.Max.Y, words.Max.Y = words.Min.Y, words.Max.Y+padding/2
	return heading, words
}

func drawCard(f *view.Frame, card image.Rectangle, picture *gfx.Sprite, heading, words string) {
	head, room := cardRooms(f, card)
	f.HUD.Panel(card)
	if picture != nil {
		f.HUD.Slot(gfx.Box(card.Min.X+padding, card.Min.Y+padding, slot, slot), picture)
	}
	f.HUD.Display.DrawWrapped(f.Canvas, heading, head.Min, head.Dx(), hud.Gold())
	f.HUD.Body.DrawWrapped(f.Canvas, words, room.Min, room.Dx(), text.Style{Color: hud.Plain().Color})
}
