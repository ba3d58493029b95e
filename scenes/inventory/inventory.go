// Package inventory shows what the players carry and have explored, over a frozen level.
package inventory

import (
	"image"

	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/scene"
	"threeroads/scenes/view"
)

// The inventory's layout, in pixels.
const (
	itemColumns        = 3
	itemSlot, itemGap  = 34, 8
	lineHeight         = 14
	satchelWidth       = 150
	inventoryMargin    = 14
	inventoryPadding   = 10
	inventoryHeadingAt = 31 // from a panel's top to what is under its heading
)

// Host is what the screen needs of the level beneath it.
type Host struct {
	Kit  *ui.Kit
	View *view.View // it must have an inventory
	// Use is given the commands that use an item, just before Close is called.
	Use            func(command.Set)
	Close, Restart func()
}

// inventory is the screen.
type inventory struct {
	Host
	world    view.Inventory
	items    []view.Item
	selected int
	fraction float64
}

// New freezes the level at a fraction of a tick.
func New(host Host, fraction float64) scene.Scene {
	world := host.View.Inventory()
	return &inventory{Host: host, world: world, items: world.Items(&host.View.Frame), fraction: fraction}
}

func (s *inventory) Name() string { return "inventory.heading" }
func (s *inventory) Tick()        {}

func (s *inventory) Update(in input.Frame) {
	use := s.items[s.selected].Use
	switch {
	case in.Pressed.Has(input.Restart):
		s.Restart()
	case in.Pressed.Has(input.Back | input.Pause | input.Inventory):
		s.Kit.Play(ui.SoundBack)
		s.Close()
	case in.Pressed.Has(input.Confirm) && use != command.Set{}:
		s.Use(use)
		s.Close()
	case in.Pressed.Has(input.MenuLeft):
		s.move(-1)
	case in.Pressed.Has(input.MenuRight):
		s.move(1)
	case in.Pressed.Has(input.MenuUp):
		s.move(-itemColumns)
	case in.Pressed.Has(input.MenuDown):
		s.move(itemColumns)
	}
}

func (s *inventory) move(slots int) {
	s.selected = gfx.Wrap(s.selected+slots, len(s.items))
	s.Kit.Play(ui.SoundMove)
}

func (s *inventory) Draw(float64) {
	kit := s.Kit
	s.View.Draw(s.fraction)
	kit.Dim(overlay.Dimming)
	all := image.Rect(0, 0, gfx.Width, gfx.Height-ui.PromptHeight).Inset(inventoryMargin)
	satchel := gfx.Box(all.Min.X, all.Min.Y, kit.Body.Grow(satchelWidth)+2*inventoryPadding, all.Dy())
	chart := image.Rect(satchel.Max.X+itemGap, all.Min.Y, all.Max.X, all.Max.Y)
	s.drawItems(s.drawPanel(satchel, "inventory.heading"))
	s.world.DrawChart(&s.View.Frame, s.drawPanel(chart, "inventory.map"))

	prompts := []ui.Prompt{ui.NewPrompt("prompt.choose", input.MenuLeft, input.MenuRight), ui.BackPrompt()}
	if s.items[s.selected].Use != (command.Set{}) {
		prompts = append(prompts, ui.NewPrompt("dungeon.drink", input.Confirm))
	}
	kit.Footer(prompts)
}

// drawPanel returns the room under its heading.
func (s *inventory) drawPanel(box image.Rectangle, heading string) image.Rectangle {
	kit, room := s.Kit, box.Inset(inventoryPadding)
	kit.Panel(box)
	kit.Label(kit.Display, kit.Words.Text(heading), gfx.Box(room.Min.X, room.Min.Y-2, room.Dx(), lineHeight), ui.Gold().Aligned(text.Centre))
	room.Min.Y = box.Min.Y + inventoryHeadingAt
	kit.Rule(room.Sub(image.Pt(0, 6)))
	return room
}

func (s *inventory) drawItems(room image.Rectangle) {
	const pitch = itemSlot + itemGap
	kit, left := s.Kit, room.Min.X+(room.Dx()-itemColumns*pitch+itemGap)/2
	var slot image.Rectangle
	for i, item := range s.items {
		slot = gfx.Box(left+i%itemColumns*pitch, room.Min.Y+3+i/itemColumns*pitch, itemSlot, itemSlot)
		s.View.HUD.Slot(slot, item.Icon)
		if item.Count == 0 {
			kit.Canvas.Fill(slot, ui.Void.Alpha(0.65))
		} else if item.Counted {
			kit.Display.DrawNumber(kit.Canvas, item.Count, 1, slot.Max.Sub(image.Pt(4, kit.Display.Height+5)), ui.Plain().Aligned(text.Right))
		}
		if i == s.selected {
			kit.Canvas.Outline(slot.Inset(-2), ui.Gold().Color)
		}
	}
	item, line := s.items[s.selected], gfx.Box(room.Min.X, slot.Max.Y+itemGap, room.Dx(), lineHeight)
	kit.Label(kit.Display, kit.Words.Text(item.Name), line, ui.Gold().Aligned(text.Centre))
	kit.Body.DrawWrapped(kit.Canvas, kit.Words.Text(item.About), image.Pt(room.Min.X, line.Max.Y+2), room.Dx(), ui.Quiet())
}
