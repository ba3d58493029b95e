package picker

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/run"
	prizes "threeroads/scenes/view/platformer"
	"threeroads/systems/platformer"
)

const medalHeight = 21 // pixels

// prizeList is the level menu of a world with relics and medals. Each row has
// those won, and above them are the times that the selected level asks for.
type prizeList struct {
	*overlay.Overlay
	kit    *ui.Kit
	art    *prizes.Prizes
	stakes []stake // by level
}

// stake is what a level offers, and what has been won of it.
type stake struct {
	medals []platformer.Medal
	times  []string // of the medals
	best   run.Best
}

func (p *Picker) showPrizeList() error {
	h := p.host
	art, err := prizes.NewPrizes(h.Stage)
	if err != nil {
		return err
	}
	list := &prizeList{kit: h.Kit, art: art}
	var items []ui.Item
	for _, lvl := range p.selected().road.Levels {
		s := stake{best: h.Planner.Best(lvl)}
		if s.medals, err = platformer.Medals(lvl); err != nil {
			return err
		}
		for _, medal := range s.medals {
			s.times = append(s.times, ui.FormatTime(medal.Time.Ticks()))
		}
		list.stakes = append(list.stakes, s)
		items = append(items, ui.Item{Label: lvl.Name, Choose: func() { h.Play(lvl) }, DrawValue: list.valueOf(s)})
	}
	list.Overlay = p.levelMenu(ui.Layout{Width: 340, Room: medalHeight + 11}, items)
	h.Show(list)
	return nil
}

// valueOf draws a row's relics, its medal and its best time.
func (l *prizeList) valueOf(s stake) func(image.Rectangle, text.Style) {
	const medalWidth = 18
	time := summary(store.Best{WinTicks: s.best.WinTicks})
	medal, won := platformer.Earned(s.medals, s.best.WinTicks)
	return func(box image.Rectangle, style text.Style) {
		box, timeWidth := box.Add(image.Pt(6, 0)), l.kit.Display.Grow(54)
		l.kit.Label(l.kit.Display, time, box, style.Aligned(text.Right))
		if won {
			l.art.DrawMedal(medal.Name, image.Pt(box.Max.X-timeWidth-medalWidth/2, box.Max.Y-1), ui.RowHeight-2, gfx.Style{})
		}
		l.art.DrawRelics(image.Pt(box.Max.X-timeWidth-medalWidth-prizes.RelicsWidth, box.Min.Y+2), s.best.Relics)
	}
}

func (l *prizeList) Draw(fraction float64) {
	pitch := l.kit.Display.Grow(96)
	l.Overlay.Draw(fraction)
	kit, room, s := l.kit, l.Dialog().Room, l.stakes[l.Dialog().Selected]
	for i, medal := range s.medals {
		slot := gfx.Box((gfx.Width-pitch*len(s.medals))/2+pitch*i+20, room.Min.Y, pitch-20, medalHeight)
		look, words := gfx.Style{Fade: 0.45}, ui.Plain()
		if _, won := platformer.Earned(s.medals[i:i+1], s.best.WinTicks); won {
			look, words = gfx.Style{}, ui.Gold()
		}
		l.art.DrawMedal(medal.Name, image.Pt(slot.Min.X+7, slot.Max.Y), medalHeight, look)
		slot.Min.X += 19
		kit.Label(kit.Display, s.times[i], slot, words)
	}
	kit.Rule(gfx.Box(room.Min.X+8, room.Max.Y-6, room.Dx()-16, 1))
}
