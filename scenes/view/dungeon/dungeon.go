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
	nameTicks             = 240 // how long a numbered floor shows its name
	nameRise              = 6   // pixels by which the number makes room for it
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
	name := f.Words.Text(level.Name)
	number, numbered := level.Properties[floorProperty]
	if !numbered {
		f.HUD.Display.Draw(f.Canvas, name, right, hud.Plain().Aligned(text.Right))
		return
	}
	// The name gives way to the number, which hides less of the room.
	right.Y -= max(0, min(nameRise, nameTicks-f.Ticks))
	f.HUD.Display.Draw(f.Canvas, f.Words.With("tower.floor", number), right, hud.Plain().Aligned(text.Right))
	if f.Ticks < nameTicks-nameRise {
		f.HUD.Display.Draw(f.Canvas, name, right.Add(image.Pt(0, 2*nameRise)), hud.Gold().Aligned(text.Right))
	}
}
