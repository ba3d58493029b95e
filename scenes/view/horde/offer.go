package horde

import (
	"image"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/stats"
	"threeroads/internal/ui"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	"threeroads/systems/horde"
)

// A level-up's cards, in pixels.
const (
	cardGap, cardTop  = 8, 68
	nameTop, aboutTop = 46, 70
	slot              = 30
	ownedPitch        = 25
)

// cardSize has room for an upgrade's words only at the usual size of text.
func cardSize(font *text.Font) image.Point {
	if font.Large() {
		return image.Pt(150, 86)
	}
	return image.Pt(140, 132)
}

// aboutRoom is where a card's words go: on it or, if they are large, on a panel that the cards share.
func aboutRoom(font *text.Font, card image.Rectangle) image.Rectangle {
	if font.Large() {
		return gfx.Box(16, card.Max.Y+17, gfx.Width-32, 2*font.LineHeight)
	}
	return image.Rect(card.Min.X+margin+2, card.Min.Y+aboutTop, card.Max.X-margin-2, card.Max.Y-margin)
}

func pipsTop(card, about image.Rectangle) int { return min(about.Min.Y, card.Max.Y) - 10 }

func offerPrompts() []ui.Prompt {
	return []ui.Prompt{ui.NewPrompt("prompt.choose", input.Left, input.Right), ui.NewPrompt("horde.take", input.Attack)}
}

// Prompts are a level-up's.
func (x *extras) Prompts(f *view.Frame) []ui.Prompt {
	if horde.Choosing(f.Game.World) {
		return x.prompts
	}
	return nil
}

func (x *extras) drawOffer(f *view.Frame) {
	offer, size := horde.Offer(f.Game.World), cardSize(f.HUD.Body)
	early := max(0, 1-2*float64(offer.Age)/horde.DeafTicks) // the cards rise into place while no press counts
	f.Canvas.Fill(gfx.Screen(), ui.Void.Alpha(0.7*(1-early)))
	f.HUD.Display.Draw(f.Canvas, f.Words.Text("horde.level_up"), image.Pt(gfx.Width/2, cardTop-22), hud.Gold().Aligned(text.Centre))
	left := (gfx.Width - offer.Count*(size.X+cardGap) + cardGap) / 2
	for i, offered := range offer.Perks[:offer.Count] {
		card := gfx.Box(left+i*(size.X+cardGap), cardTop+int(early*early*gfx.Height), size.X, size.Y)
		x.drawCard(f, card, offered, i == offer.Cursor)
	}
	x.drawOwned(f, gfx.Height-ui.PromptHeight-ownedPitch-6)
}

func (x *extras) drawCard(f *view.Frame, card image.Rectangle, offered stats.Perk, selected bool) {
	w, shown, middle := f.Game.World, &x.perks[offered], card.Min.X+card.Dx()/2
	if selected {
		card = card.Sub(image.Pt(0, 5))
		f.Canvas.Fill(card.Inset(-2), amber.Alpha(0.55))
	}
	f.HUD.Panel(card)
	f.HUD.Slot(gfx.Box(middle-slot/2, card.Min.Y+9, slot, slot), shown.icon)
	f.HUD.Display.DrawWrapped(f.Canvas, f.Words.Text(shown.name), image.Pt(middle, card.Min.Y+nameTop), card.Dx()-2*margin, ui.Emphasis(selected).Aligned(text.Centre))
	about := aboutRoom(f.HUD.Body, card)
	const pip = 8
	ranks, have := int(horde.Upgrade(w, offered).Most), int(components.Growth.Get(w.ECS).Ranks[offered])
	for rank := range ranks {
		color := green // the one on offer
		if rank < have {
			color = amber
		}
		f.HUD.Bar(gfx.Box(middle-ranks*pip/2+rank*pip+1, pipsTop(card, about), pip-3, 3), min(1, max(0, have+1-rank)), 1, color)
	}
	if selected && !about.In(card) {
		f.HUD.Panel(about.Inset(-margin - 1))
	}
	if selected || about.In(card) {
		f.HUD.Body.DrawWrapped(f.Canvas, f.Words.Text(shown.about), image.Pt(about.Min.X+about.Dx()/2, about.Min.Y), about.Dx(), text.Style{Color: hud.Plain().Color}.Aligned(text.Centre))
	}
	if !selected {
		f.Canvas.Fill(card, ui.Void.Alpha(0.3))
	}
}

// drawOwned lines up the upgrades that have been taken, each with its rank.
func (x *extras) drawOwned(f *view.Frame, top int) {
	ranks, owned := &components.Growth.Get(f.ECS()).Ranks, 0
	for _, rank := range ranks {
		owned += min(1, int(rank))
	}
	pen := image.Pt((gfx.Width-owned*ownedPitch)/2, top)
	for p, rank := range ranks {
		if icon := x.perks[p].icon; rank > 0 {
			f.HUD.Icon(icon, pen)
			f.HUD.Display.DrawNumber(f.Canvas, int(rank), 1, pen.Add(icon.Size).Sub(image.Pt(4, 5)), hud.Plain())
			pen.X += ownedPitch
		}
	}
}
