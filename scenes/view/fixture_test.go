package view_test

import (
	"image"
	"testing"
	"testing/fstest"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/gfx/text"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/tiled"
	"threeroads/scenes/view"
)

// plainActors keeps to the art that every world shares, so that repainting a world breaks none of these tests.
const plainActors = `
hero = { animation = "crate", states.idle.animation = "crate", states.walk.animation = "crate", states.attack.animation = "crate" }
pot = { animation = "pot", states.dead.animation = "pot" }
`

// theatre is a stage on a hidden window.
type theatre struct {
	*gfxtest.Screen
	stage *view.Stage
	tb    testing.TB
}

// newTheatre returns a stage whose looks are the given files, by their paths under looks without extensions.
func newTheatre(tb testing.TB, looks map[string]string) theatre {
	screen := gfxtest.Open(tb)
	display, body, err := text.LoadFonts(screen.Atlas, screen.Sprites)
	if err != nil {
		tb.Fatal(err)
	}
	stage := gfxtest.Must(view.NewStage(screen.Canvas, screen.Sprites, display, body, nil))(tb)
	files := fstest.MapFS{"looks/settings/test.toml": {}, "looks/actors/common.toml": {Data: []byte(plainActors)}}
	for name, text := range looks {
		files["looks/"+name+".toml"] = &fstest.MapFile{Data: []byte(text)}
	}
	stage.Looks.Files = files
	return theatre{screen, stage, tb}
}

// hall returns a game on a square floor, with the hero in cell 15,8. A bare hall has no tiles to see.
func hall(tb testing.TB, side int, bare bool, objects ...level.Object) *sim.Game {
	m := leveltest.Map(tb, level.Dungeon, []string{"."}, append(objects, leveltest.At("start", 15, 8))...)
	m.Width, m.Height, m.Layers[0].Tiles = side, side, make([]tiled.GID, side*side)
	m.Tilesets = []tiled.TilesetRef{{FirstGID: 1, Source: "tower.tsx"}}
	m.Properties = append(m.Properties, tiled.Property{Name: "look", Value: "test"})
	for i := range m.Layers[0].Tiles {
		if !bare {
			m.Layers[0].Tiles[i] = 1
		}
	}
	return gfxtest.Must(sim.New(sim.Setup{Level: gfxtest.Must(level.Build("test.tmx", m))(tb)}))(tb)
}

func (th theatre) open(game *sim.Game) *view.View {
	return gfxtest.Must(th.stage.Open(game, view.Basic{}))(th.tb)
}

func (th theatre) shoot(v *view.View, fraction float64) gfxtest.Picture {
	return th.Shoot(func() { v.Draw(fraction) })
}

// play holds a command for some ticks, and returns their cues.
func play(v *view.View, held command.Command, ticks int) (cues []view.Cue) {
	for range ticks {
		v.Game.Step(command.Set{held})
		v.Tick()
		cues = append(cues, v.Cues()...)
	}
	return cues
}

// carry puts the hero, and the camera, somewhere else.
func carry(v *view.View, to image.Point) {
	hero := v.Game.Player(0).Entity
	components.Position.Set(v.ECS(), hero, fixed.V(to.X, to.Y))
	components.Previous.Set(v.ECS(), hero, fixed.V(to.X, to.Y))
	v.Reset(v.Game)
}
