package view

import (
	"image"

	"threeroads/internal/command"
	"threeroads/internal/gfx"
)

// Item is something that the players carry.
type Item struct {
	Icon        *gfx.Sprite
	Name, About string      // message IDs
	Count       int         // zero for one that has yet to be found
	Counted     bool        // its number is shown
	Use         command.Set // what using it now tells the game, or zero
}

// Inventory is what the Extras of a world with an inventory screen also is.
type Inventory interface {
	// Items lists every slot, full or not.
	Items(f *Frame) []Item
	// DrawChart draws what has been explored, within a box on the screen.
	DrawChart(f *Frame, box image.Rectangle)
}

// Inventory returns the world's, or nil if it has none.
func (v *View) Inventory() Inventory {
	inventory, _ := v.extras.(Inventory)
	return inventory
}
