package town

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/level"
	"threeroads/internal/ui"
	"threeroads/scenes/view"
	"threeroads/systems"
	"threeroads/systems/town"
)

// A sign's measures, in pixels.
const (
	signReach   = 112 // from a doorway, where its sign begins to show
	signFade    = 20  // and over which it comes in
	signLift    = 14  // above a doorway that is walked up into
	signPadding = 3
)

// signs are the boards that say where a map's doorways lead.
type signs struct {
	level *level.Level
	names map[string]string // messages, by the map that they name
}

// draw hangs a board by each doorway that player one is near.
func (s *signs) draw(f *view.Frame) {
	w := f.Game.World
	if s.level != w.Level {
		s.level, s.names = w.Level, map[string]string{}
		for door := range w.Actors(objects) {
			s.names[town.Beyond(door)] = "level.town." + town.Beyond(door)
		}
	}
	for door := range w.Actors(objects) {
		away := door.Centre().Sub(f.Game.Player(0).Centre()).Len().Round()
		if opacity := min(1, float64(signReach-away)/signFade); opacity > 0 && town.Beyond(door) != "" {
			drawBoard(f, f.Words.Text(s.names[town.Beyond(door)]), door, opacity)
		}
	}
}

func drawBoard(f *view.Frame, name string, door systems.Actor, opacity float64) {
	font, wood := f.HUD.Display, func(rgb uint32) gfx.Color { return gfx.RGB(rgb).Alpha(opacity) }
	foot, size := f.Feet(door.Entity), image.Pt(font.Width(name)+4*signPadding, font.Height+2*signPadding)
	if door.Facing().Y > 0 {
		foot.Y = door.Box().Min.Y.Round() - signLift
	} else { // at the foot of the screen: clear of the prompts, and of a hero who has just come in
		foot = image.Pt(door.Box().Max.X.Round()+signPadding+size.X/2, foot.Y-ui.PromptHeight)
	}
	board := gfx.Standing(foot.Sub(image.Pt(0, 2)), size)
	f.Canvas.Outline(board.Inset(-1), wood(0x38202e))
	f.Canvas.Gradient(board, wood(0xe3b07c), wood(0xbb7f52), gfx.Over)
	font.Draw(f.Canvas, name, image.Pt(foot.X, board.Min.Y+signPadding), text.Style{Color: wood(0x38202e), Align: text.Centre})
}
