package scenes

import (
	"fmt"
	"image"
	"strconv"

	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/sim"
	"threeroads/internal/ui"
	"threeroads/scenes/view"
	"threeroads/scenes/view/worlds"
	"threeroads/systems/horde"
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
	run     *run
	view    *view.View
	picture gfx.Target
	crop    gfx.Sprite
	note    string // the best score, or how many levels there are
}

func (a *App) loadCard(r *road) (err error) {
	if r.card != nil {
		return nil
	}
	if len(r.levels) == 0 {
		return fmt.Errorf("the %s has no levels", r.world)
	}
	c := &card{}
	if c.run, err = startRun(sim.Setup{Level: r.levels[0], Seed: DefaultSeed}); err != nil {
		return err
	}
	if c.view, err = worlds.Open(a.stage, c.run.game); err != nil {
		return err
	}
	if c.picture, err = a.stage.Canvas.NewTarget(); err != nil {
		return err
	}
	c.paint(1)
	corner, whole := c.view.Focus().Sub(image.Pt(r.Picture[0], r.Picture[1])), c.picture.Sprite()
	c.crop = whole.Part(gfx.Box(
		min(max(corner.X, 0), gfx.Width-pictureWidth), min(max(corner.Y, 0), gfx.Height-pictureHeight), pictureWidth, pictureHeight))
	r.card = c
	return nil
}

func (a *App) cardNote(r *road) string {
	if best := a.bestOn(r.levels[0]); len(r.levels) == 1 && best.Score > 0 {
		return a.config.Words.With("menu.best", strconv.Itoa(best.Score))
	}
	return a.config.Words.Count("menu.level_count", len(r.levels))
}

func (c *card) tick() {
	if c.run.game.Over() || horde.Choosing(c.run.game.World) { // with nobody to choose, it would stand still
		c.run.rewind()
		c.view.Reset(c.run.game)
	}
	c.run.game.Step(command.Set{})
	c.view.Tick()
}

func (c *card) paint(fraction float64) {
	screen := c.view.Canvas.SetTarget(c.picture)
	c.view.Draw(fraction)
	c.view.Canvas.SetTarget(screen)
}

func (r *road) drawCard(kit *ui.Kit, box image.Rectangle, selected bool) {
	tint := gfx.RGB(0xb0b4d0)
	if selected {
		tint = gfx.White()
	}
	kit.TintedPanel(box, tint)
	inside := box.Inset(cardBorder)
	kit.Canvas.Draw(&r.card.crop, inside.Min, gfx.Style{Tint: tint})
	row := func(top, height int) image.Rectangle {
		return gfx.Box(inside.Min.X+2, inside.Min.Y+pictureHeight+top, inside.Dx()-4, height)
	}
	style := ui.Emphasis(selected).Aligned(text.Centre)
	if first, second := kit.Display.Break(kit.Words.Text(r.name), row(0, 0).Dx()); second == "" {
		kit.Label(kit.Display, first, row(7, 13), style)
	} else {
		kit.Label(kit.Display, first, row(2, 13), style)
		kit.Label(kit.Display, second, row(12, 13), style)
	}
	kit.Label(kit.Display, r.card.note, row(24, 13), ui.Faint().Aligned(text.Centre))
}
