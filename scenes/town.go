package scenes

import (
	"threeroads/internal/gfx"
	"threeroads/scenes/backdrop"
)

// town is the view of Teis behind the title and its options.
type town struct {
	backdrop *backdrop.Backdrop
	logo     *gfx.Sprite
}

func (a *App) loadTown() error {
	if a.town != nil {
		return nil
	}
	scenery, err := backdrop.New(a.stage.Canvas, a.stage.Sprites)
	if err != nil {
		return err
	}
	logo, err := a.stage.Sprites.Sprite("logo")
	if err != nil {
		return err
	}
	a.town = &town{scenery, logo}
	return nil
}

func (a *App) drawTown(fraction float64) { a.town.backdrop.Draw(float64(a.ui.Age) + fraction) }
