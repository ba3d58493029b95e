package speedrun

import (
	"image"

	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/ui"
	"threeroads/scenes/view/hud"
)

// In pixels.
const (
	arrow       = 6
	panelHeight = 3*arrow + 2*padding
)

func keySize(kit *ui.Kit) int { return kit.Display.Height + 5 }

// DrawInputs draws what each player holds, above the line of prompts: player one's at the left and
// player two's at the right. A button that is down is filled, and one that is up is an outline.
func DrawInputs(kit *ui.Kit, held []command.Command) {
	panelWidth := 3*arrow + 5*(keySize(kit)+1) + 3*padding
	for player, buttons := range held {
		at := image.Pt(left+player*(gfx.Width-2*left-panelWidth), gfx.Height-ui.PromptHeight-panelHeight-2)
		kit.Canvas.Fill(gfx.Box(at.X, at.Y, panelWidth, panelHeight), backing())
		drawButtons(kit, buttons, at.Add(image.Pt(padding, padding)), hud.PlayerColor(player))
	}
}

func drawButtons(kit *ui.Kit, held command.Command, at image.Point, lit gfx.Color) {
	button := func(which command.Command, box image.Rectangle) (ink gfx.Color) {
		if held.Has(which) {
			kit.Canvas.Fill(box, lit)
			return hud.Plain().Edge
		}
		kit.Canvas.Outline(box, hud.Plain().Lower.Alpha(0.6))
		return hud.Plain().Lower
	}
	for _, way := range [...]command.Command{command.Left, command.Right, command.Up, command.Down} {
		button(way, gfx.Box(at.X+(1+way.X())*arrow, at.Y+(1+way.Y())*arrow, arrow, arrow))
	}
	key := keySize(kit)
	box := gfx.Box(at.X+3*arrow+padding, at.Y+(3*arrow-key)/2, key, key)
	for _, each := range [...]struct {
		which  command.Command
		letter string
	}{
		{command.Jump, "speedrun.jump"}, {command.Attack, "speedrun.attack"}, {command.Special, "speedrun.special"},
		{command.Interact, "speedrun.interact"}, {command.Drink, "speedrun.drink"},
	} {
		style := text.Style{Color: button(each.which, box), Align: text.Centre}
		kit.Display.Draw(kit.Canvas, kit.Words.Text(each.letter), box.Min.Add(image.Pt(key/2, (key-kit.Display.Height)/2)), style)
		box = box.Add(image.Pt(key+1, 0))
	}
}
