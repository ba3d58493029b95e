// Package dungeon adds the Spirit Tower's HUD to a view, and shows on the floor what each spectre can see.
package dungeon

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
)

const (
	slotWidth, slotHeight = 23, 22 // pixels
	margin                = 6
	// floorProperty is the map property that numbers a floor.
	floorProperty = "order"
)

type extras struct {
	view.Basic

	sword *gfx.Sprite
}

// New returns the dungeon's extras.
func New(stage *view.Stage) (view.Extras, error) {
	x := &extras{}
	return x, stage.Sprites.Find(map[string]**gfx.Sprite{"hero_sword": &x.sword})
}

func (x *extras) DrawHUD(f *view.Frame) {
	x.Basic.DrawHUD(f)
	slot := gfx.Box(gfx.Width-margin-slotWidth, margin, slotWidth, slotHeight)
	f.HUD.Panel(slot)
	f.Canvas.Draw(x.sword, slot.Min.Add(image.Pt(3, 8)), gfx.Style{})

	level, right := f.Game.World.Level, image.Pt(slot.Min.X-margin, margin+7)
	if number, numbered := level.Properties[floorProperty]; numbered {
		f.HUD.Display.Draw(f.Canvas, f.Words.With("tower.floor", number), right.Sub(image.Pt(0, 6)), hud.Gold().Aligned(text.Right))
		right.Y += 6
	}
	f.HUD.Display.Draw(f.Canvas, f.Words.Text(level.Name), right, hud.Plain().Aligned(text.Right))
}
