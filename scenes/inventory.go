package scenes

import (
	"image"

	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/view"
)

// The inventory's layout, in pixels.
const (
	itemColumns        = 3
	itemSlot, itemGap  = 34, 8
	satchelWidth       = 150
	inventoryMargin    = 14
	inventoryPadding   = 10
	inventoryHeadingAt = 31 // from a panel's top to what is under its heading
)

// inventory shows what the players carry and have explored, over a frozen level.
type inventory struct {
	play     *play
	world    view.Inventory
	items    []view.Item
	selected int
	fraction float64
}

// showInventory opens the journal in town, and does nothing in a world that has none.
func (p *play) showInventory() {
	if p.inTown() {
		p.showJournal()
	} else if world := p.view.Inventory(); world != nil && !p.run.game.Over() {
		p.app.sound(soundPause)
		p.app.show(&inventory{play: p, world: world, items: world.Items(&p.view.Frame), fraction: p.app.clock.Fraction()})
	}
}

func (s *inventory) name() string { return "inventory.heading" }
func (s *inventory) tick()        {}

func (s *inventory) update(in input.Frame) {
	a, use := s.play.app, s.items[s.selected].Use
	switch {
	case in.Pressed.Has(input.Restart):
		s.play.restart()
	case in.Pressed.Has(input.Back | input.Pause | input.Inventory):
		a.sound(ui.SoundBack)
		a.show(s.play)
	case in.Pressed.Has(input.Confirm) && use != command.Set{}:
		s.play.chosen = use
		a.show(s.play)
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
	s.play.app.sound(ui.SoundMove)
}

func (s *inventory) draw(float64) {
	kit := s.play.app.ui
	s.play.view.Draw(s.fraction)
	kit.Dim(dimming)
	all := image.Rect(0, 0, gfx.Width, gfx.Height-ui.PromptHeight).Inset(inventoryMargin)
	satchel := gfx.Box(all.Min.X, all.Min.Y, satchelWidth+2*inventoryPadding, all.Dy())
	chart := image.Rect(satchel.Max.X+itemGap, all.Min.Y, all.Max.X, all.Max.Y)
	s.drawItems(s.drawPanel(satchel, "inventory.heading"))
	s.world.DrawChart(&s.play.view.Frame, s.drawPanel(chart, "inventory.map"))

	prompts := []ui.Prompt{ui.NewPrompt("prompt.choose", input.MenuLeft, input.MenuRight), backPrompt()}
	if s.items[s.selected].Use != (command.Set{}) {
		prompts = append(prompts, ui.NewPrompt("dungeon.drink", input.Confirm))
	}
	kit.Footer(prompts)
}

// drawPanel returns the room under its heading.
func (s *inventory) drawPanel(box image.Rectangle, heading string) image.Rectangle {
	kit, room := s.play.app.ui, box.Inset(inventoryPadding)
	kit.Panel(box)
	kit.Label(kit.Display, kit.Words.Text(heading), gfx.Box(room.Min.X, room.Min.Y-2, room.Dx(), figureHeight), ui.Gold().Aligned(text.Centre))
	room.Min.Y = box.Min.Y + inventoryHeadingAt
	kit.Rule(room.Sub(image.Pt(0, 6)))
	return room
}

func (s *inventory) drawItems(room image.Rectangle) {
	const pitch = itemSlot + itemGap
	kit, left := s.play.app.ui, room.Min.X+(room.Dx()-itemColumns*pitch+itemGap)/2
	var slot image.Rectangle
	for i, item := range s.items {
		slot = gfx.Box(left+i%itemColumns*pitch, room.Min.Y+3+i/itemColumns*pitch, itemSlot, itemSlot)
		s.play.view.HUD.Slot(slot, item.Icon)
		if item.Count == 0 {
			kit.Canvas.Fill(slot, ui.Void.Alpha(0.65))
		} else if item.Counted {
			kit.Display.DrawNumber(kit.Canvas, item.Count, 1, slot.Max.Sub(image.Pt(4, 12)), ui.Plain().Aligned(text.Right))
		}
		if i == s.selected {
			kit.Canvas.Outline(slot.Inset(-2), ui.Gold().Color)
		}
	}
	item, line := s.items[s.selected], gfx.Box(room.Min.X, slot.Max.Y+itemGap, room.Dx(), figureHeight)
	kit.Label(kit.Display, kit.Words.Text(item.Name), line, ui.Gold().Aligned(text.Centre))
	kit.Body.DrawWrapped(kit.Canvas, kit.Words.Text(item.About), image.Pt(room.Min.X, line.Max.Y+2), room.Dx(), ui.Quiet())
}
