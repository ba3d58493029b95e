package horde

import (
	"image"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/stats"
	"threeroads/internal/ui"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	"threeroads/systems/horde"
)

// A level-up's cards, in pixels.
const (
	cardWidth, cardHeight, cardGap, cardTop = 140, 132, 8, 68
	aboutWidth, aboutTop                    = cardWidth - 2*margin - 4, 70
	slot                                    = 30
	ownedPitch                              = 25
)

func (x *extras) drawOffer(f *view.Frame) {
	offer := horde.Offer(f.Game.World)
	early := max(0, 1-2*float64(offer.Age)/horde.DeafTicks) // the cards rise into place while no press counts
	f.Canvas.Fill(gfx.Screen(), ui.Void.Alpha(0.7*(1-early)))
	f.HUD.Display.Draw(f.Canvas, f.Words.Text("horde.level_up"), image.Pt(gfx.Width/2, cardTop-22), hud.Gold().Aligned(text.Centre))
	left := (gfx.Width - offer.Count*(cardWidth+cardGap) + cardGap) / 2
	for i, offered := range offer.Perks[:offer.Count] {
		card := gfx.Box(left+i*(cardWidth+cardGap), cardTop+int(early*early*gfx.Height), cardWidth, cardHeight)
		x.drawCard(f, card, offered, i == offer.Cursor)
	}
	f.HUD.Body.Draw(f.Canvas, f.Words.Text("horde.choose"), image.Pt(gfx.Width/2, cardTop+cardHeight+6), ui.Quiet().Aligned(text.Centre))
	x.drawOwned(f, cardTop+cardHeight+26)
}

func (x *extras) drawCard(f *view.Frame, card image.Rectangle, offered stats.Perk, selected bool) {
	w, shown, middle := f.Game.World, &x.perks[offered], card.Min.X+cardWidth/2
	if selected {
		card = card.Sub(image.Pt(0, 5))
		f.Canvas.Fill(card.Inset(-2), amber.Alpha(0.55))
	}
	f.HUD.Panel(card)
	f.HUD.Slot(gfx.Box(middle-slot/2, card.Min.Y+9, slot, slot), shown.icon)
	f.HUD.Display.Draw(f.Canvas, f.Words.Text(shown.name), image.Pt(middle, card.Min.Y+46), ui.Emphasis(selected).Aligned(text.Centre))
	const pip = 8
	ranks, have := int(horde.Upgrade(w, offered).Most), int(components.Growth.Get(w.ECS).Ranks[offered])
	for rank := range ranks {
		color := green // the one on offer
		if rank < have {
			color = amber
		}
		f.HUD.Bar(gfx.Box(middle-ranks*pip/2+rank*pip+1, card.Min.Y+60, pip-3, 3), min(1, max(0, have+1-rank)), 1, color)
	}
	f.HUD.Body.DrawWrapped(f.Canvas, f.Words.Text(shown.about), image.Pt(card.Min.X+margin+2, card.Min.Y+aboutTop), aboutWidth, text.Style{Color: hud.Plain().Color})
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
