package worlds_test

import (
	"io/fs"
	"path"
	"slices"
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/audio"
	"threeroads/internal/command"
	"threeroads/internal/fsm"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/gfx/light"
	"threeroads/internal/gfx/particle"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/look"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/prop"
	"threeroads/internal/sim"
	"threeroads/internal/stats"
	"threeroads/internal/tiled"
	"threeroads/resources"
	"threeroads/scenes/view"
	"threeroads/scenes/view/decor"
	"threeroads/scenes/view/setting"
	"threeroads/scenes/view/worlds"
)

var looks = look.Library{Files: resources.Looks}

func firstGame(t testing.TB, world level.World) *sim.Game {
	return gfxtest.Must(sim.New(sim.Setup{Level: gfxtest.Must(level.Shipped(world, ""))(t)}))(t)
}

func openParticles(t *testing.T) *particle.Kinds {
	sprites := gfxtest.Open(t).Sprites
	return &particle.Kinds{Specs: gfxtest.Must(looks.Particles())(t), Sprites: sprites, Glows: gfxtest.Must(light.LoadGlows(sprites))(t)}
}

func TestEveryLevelIsDrawnWithoutAllocatingOrChangingTheGame(t *testing.T) {
	window := platformtest.Open(t)
	stage := gfxtest.Must(view.LoadStage(window, gfxtest.Must(lang.Load(resources.Text))(t)))(t)
	for _, lvl := range gfxtest.Must(level.List())(t) {
		game := gfxtest.Must(sim.New(sim.Setup{Level: lvl}))(t)
		v, start := gfxtest.Must(worlds.Open(stage, game))(t), new(sim.Snapshot)
		game.Save(start)
		run := func(show bool) {
			game.Restore(start)
			v.Reset(game)
			for tick := range 360 {
				game.Step(command.Set{command.Right | [...]command.Command{command.Jump, command.Up, command.Attack}[tick/15%3]})
				if show {
					v.Tick()
				}
				if show && tick%45 == 0 {
					v.Draw(0.5)
					v.DrawHUD()
					stage.Canvas.Flush()
				}
			}
		}
		unseen, hash := alloctest.Count(1, func() { run(false) }), game.Hash()
		if seen := alloctest.Count(1, func() { run(true) }); seen > unseen || game.Hash() != hash {
			t.Errorf("%s: %v more allocations when shown; hash %x, and %x unseen", lvl.File, seen-unseen, game.Hash(), hash)
		}
		gfxtest.Must(window.ReadCanvas())(t) // it reports any batch that the renderer refused
	}
}

// Opening a view, above, finds an animation for every state of every kind that has an actor.
func TestEveryKindHasAnActorAndEveryActorAKind(t *testing.T) {
	used := map[string]bool{}
	for _, world := range level.AllWorlds() {
		game, actors := firstGame(t, world), gfxtest.Must(looks.Actors(string(world)))(t)
		for kind := range actors {
			used[kind] = used[kind] || game.World.Stats.Find(kind) != nil
		}
		for _, row := range game.World.Stats.Rows() {
			if row.Behaviour != "" && actors[row.Name] == nil {
				t.Errorf("the %s has no actor for %s", world, row.Name)
			}
		}
	}
	for kind, isUsed := range used {
		if !isUsed {
			t.Errorf("actor %s is in no world's stats", kind)
		}
	}
}

func TestEveryEffectCanHappenAndNamesASoundThatExists(t *testing.T) {
	bank, possible := gfxtest.Must(audio.LoadBank(resources.Sounds))(t), map[look.Trigger]bool{}
	words := gfxtest.Must(lang.Load(resources.Text))(t)
	for _, world := range level.AllWorlds() {
		w := firstGame(t, world).World
		for trigger, effects := range gfxtest.Must(looks.Effects(string(world)))(t) {
			possible[trigger] = possible[trigger] || slices.ContainsFunc(w.Stats.Rows(), func(row *stats.Row) bool {
				return (trigger.Kind == "" || trigger.Kind == row.Name) &&
					(trigger.State == "" || slices.Contains(w.States(row.ID), fsm.Name(trigger.State)))
			})
			for _, effect := range effects {
				if effect.Caption != "" && !words.Has("caption."+effect.Caption) {
					t.Errorf("%s: %+v: no message is named caption.%s", world, trigger, effect.Caption)
				}
				if effect.Sound != "" && !bank.Has(effect.Sound) {
					t.Errorf("%s: %+v: no sound is named %q", world, trigger, effect.Sound)
				}
			}
		}
	}
	for trigger, isPossible := range possible {
		if !isPossible {
			t.Errorf("%+v names a kind or state that does not exist", trigger)
		}
	}
}

func TestEverySettingAndParticleNamesSpritesThatExist(t *testing.T) {
	particles := openParticles(t)
	for name := range particles.Specs {
		gfxtest.Must(particles.Find(name))(t)
	}
	for _, name := range gfxtest.Must(looks.Names("settings"))(t) {
		if _, err := setting.New(gfxtest.Must(looks.Setting(name))(t), particles.Sprites, particles); err != nil {
			t.Errorf("setting %s: %v", name, err)
		}
	}
}

func TestEveryPropAndTilesetNamesSpritesThatExist(t *testing.T) {
	const side = 64
	particles := openParticles(t)
	var objects []level.Object
	for name := range gfxtest.Must(prop.Load(resources.Levels, func(string) error { return nil }))(t) {
		for i := range 16 { // to reach its variants
			objects = append(objects, leveltest.At(name, i, i))
		}
	}
	for _, file := range gfxtest.Must(fs.Glob(resources.Levels, "tilesets/*.tsx"))(t) {
		m := leveltest.Map(t, level.Dungeon, []string{"."}, objects...)
		m.Width, m.Height, m.Tilesets = side, side, []tiled.TilesetRef{{FirstGID: 1, Source: path.Base(file)}}
		set := gfxtest.Must(tiled.ParseTileset(file, gfxtest.Must(fs.ReadFile(resources.Levels, file))(t)))(t)
		m.Layers[0].Tiles, objects = patchwork(side, set.TileCount), nil
		d, err := decor.New(gfxtest.Must(level.Build(file, m))(t), particles.Sprites, particles)
		if err == nil {
			err = d.Cover(gfx.Screen())
		}
		if err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}

// patchwork paints boxes of every terrain over each other, to meet autotile rules for edges, corners and depths.
func patchwork(side, terrains int) []tiled.GID {
	tiles, noise := make([]tiled.GID, side*side), gfx.Noise(1)
	for i := range side * 10 {
		at, width, height := int(noise.Between(0, float64(len(tiles)))), int(noise.Between(1, 7)), int(noise.Between(1, 7))
		for cell := range width * height {
			tiles[(at+cell/width*side+cell%width)%len(tiles)] = tiled.GID(i % (terrains + 1))
		}
	}
	return tiles
}
