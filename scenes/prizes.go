package scenes

import (
	"fmt"
	"image"
	"math/bits"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/level"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	prizes "threeroads/scenes/view/platformer"
	"threeroads/systems/platformer"
)

const (
	relicsInALevel = 3
	medalHeight    = 21 // pixels
)

// prizeList is the level menu of a world with relics and medals. Each row has
// those won, and above them are the times that the selected level asks for.
type prizeList struct {
	*overlay
	art    *prizes.Prizes
	stakes []stake // by level
}

// stake is what a level offers, and what has been won of it.
type stake struct {
	medals []platformer.Medal
	times  []string // of the medals
	best   best
}

func (m *worldMenu) showPrizeList() error {
	a := m.app
	art, err := prizes.NewPrizes(a.stage)
	if err != nil {
		return err
	}
	list := &prizeList{art: art}
	var items []ui.Item
	for _, lvl := range m.selected().levels {
		s := stake{best: a.bestOn(lvl)}
		if s.medals, err = platformer.Medals(lvl); err != nil {
			return err
		}
		for _, medal := range s.medals {
			s.times = append(s.times, ui.FormatTime(medal.Time.Ticks()))
		}
		list.stakes = append(list.stakes, s)
		items = append(items, ui.Item{Label: lvl.Name, Choose: func() { a.offer(lvl) }, DrawValue: list.valueOf(s)})
	}
	list.overlay = m.levelMenu(ui.Layout{Width: 340, Room: medalHeight + 11}, items)
	a.show(list)
	return nil
}

// valueOf draws a row's relics, its medal and its best time.
func (l *prizeList) valueOf(s stake) func(image.Rectangle, text.Style) {
	const timeWidth, medalWidth = 54, 18
	time := summary(store.Best{WinTicks: s.best.WinTicks})
	medal, won := platformer.Earned(s.medals, s.best.WinTicks)
	return func(box image.Rectangle, style text.Style) {
		box = box.Add(image.Pt(6, 0))
		l.app.ui.Label(l.app.ui.Display, time, box, style.Aligned(text.Right))
		if won {
			l.art.DrawMedal(medal.Name, image.Pt(box.Max.X-timeWidth-medalWidth/2, box.Max.Y-1), ui.RowHeight-2, gfx.Style{})
		}
		l.art.DrawRelics(image.Pt(box.Max.X-timeWidth-medalWidth-prizes.RelicsWidth, box.Min.Y+2), s.best.Relics)
	}
}

func (l *prizeList) draw(fraction float64) {
	const pitch = 96
	l.overlay.draw(fraction)
	kit, room, s := l.app.ui, l.dialog.Room, l.stakes[l.dialog.Selected]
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

// prizeFigures are the results' lines for relics and a medal.
func (p *play) prizeFigures() []figure {
	if !p.road.Prizes {
		return nil
	}
	game, record := p.run.game, p.record
	found := bits.OnesCount8(*components.Relics.Get(game.World.ECS))
	figures := []figure{{"templar.relics", fmt.Sprintf("%d/%d", found, relicsInALevel), record.after.Relics != record.before.Relics}}
	if medal, won := medalFor(p.level(), game.Result().Ticks); won && game.Result().Outcome == components.Won {
		before, _ := medalFor(p.level(), record.before.WinTicks)
		best, _ := medalFor(p.level(), record.after.WinTicks)
		figures = append(figures, figure{"templar.medal", p.app.ui.Words.Text("templar." + medal.Name), best != before})
	}
	return figures
}

func medalFor(lvl *level.Level, ticks int) (platformer.Medal, bool) {
	medals, _ := platformer.Medals(lvl) // a level with bad times does not start
	return platformer.Earned(medals, ticks)
}
