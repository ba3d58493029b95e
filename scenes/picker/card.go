package picker

import (
	"fmt"
	"image"

	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/sim"
	"threeroads/internal/ui"
	"threeroads/scenes/road"
	"threeroads/scenes/run"
	"threeroads/scenes/view"
	"threeroads/scenes/view/worlds"
)

// A card and its picture, in pixels.
const (
	cardWidth     = 112
	cardHeight    = 150
	cardBorder    = 4
	pictureWidth  = cardWidth - 2*cardBorder
	pictureHeight = 104
)

// card shows a world by running its first level with nobody at the controls.
type card struct {
	road    *road.Road
	show    *show // nil while the card rests on its last picture
	picture gfx.Target
	crop    gfx.Sprite
	note    string // the best score, or how many levels there are
}

// show is a world running on a card.
type show struct {
	view  *view.View
	start sim.Snapshot
}

func loadCard(stage *view.Stage, r *road.Road) (c *card, err error) {
	if len(r.Levels) == 0 {
		return nil, fmt.Errorf("the %s has no levels", r.World)
	}
	c = &card{road: r}
	if err := c.wake(stage); err != nil {
		return nil, err
	}
	if c.picture, err = stage.Canvas.NewTarget(); err != nil {
		return nil, err
	}
	c.paint(1)
	corner, whole := c.show.view.Focus().Sub(image.Pt(r.Picture[0], r.Picture[1])), c.picture.Sprite()
	c.crop = whole.Part(gfx.Box(
		min(max(corner.X, 0), gfx.Width-pictureWidth), min(max(corner.Y, 0), gfx.Height-pictureHeight), pictureWidth, pictureHeight))
	return c, nil
}

// wake opens the card's world, unless it is running.
func (c *card) wake(stage *view.Stage) error {
	if c.show != nil {
		return nil
	}
	game, err := sim.New(sim.Setup{Level: c.road.Levels[0], Seed: run.DefaultSeed})
	if err != nil {
		return err
	}
	opened, err := worlds.Open(stage, game)
	if err != nil {
		return err
	}
	c.show = &show{view: opened}
	game.Save(&c.show.start)
	return nil
}

func (s *show) tick() {
	game := s.view.Game
	if game.Over() || s.view.Asking() { // with nobody to answer, it would stand still
		game.Restore(&s.start)
		s.view.Reset(game)
	}
	game.Step(command.Set{})
	s.view.Tick()
}

func (c *card) paint(fraction float64) {
	if c.show == nil {
		return
	}
	v := c.show.view
	screen := v.Canvas.SetTarget(c.picture)
	v.Draw(fraction)
	v.Canvas.SetTarget(screen)
}

func (c *card) draw(kit *ui.Kit, box image.Rectangle, selected bool) {
	tint := gfx.RGB(0xb0b4d0)
	if selected {
		tint = gfx.White()
	}
	pitch := kit.Display.Height + 3
	box.Max.Y += 2 * (pitch - 10) // for large text
	kit.TintedPanel(box, tint)
	inside := box.Inset(cardBorder)
	kit.Canvas.Draw(&c.crop, inside.Min, gfx.Style{Tint: tint})
	row := func(top, height int) image.Rectangle {
		return gfx.Box(inside.Min.X+2, inside.Min.Y+pictureHeight+top, inside.Dx()-4, height)
	}
	style := ui.Emphasis(selected).Aligned(text.Centre)
	if first, second := kit.Display.Break(kit.Words.Text(c.road.Name), row(0, 0).Dx()); second == "" {
		kit.Label(kit.Display, first, row(2+pitch/2, 13), style)
	} else {
		kit.Label(kit.Display, first, row(2, 13), style)
		kit.Label(kit.Display, second, row(2+pitch, 13), style)
	}
	kit.Label(kit.Display, c.note, row(4+2*pitch, 13), ui.Faint().Aligned(text.Centre))
}
