package view

import (
	"image"

	"threeroads/components"
	"threeroads/internal/audio"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/camera"
	"threeroads/internal/gfx/particle"
	"threeroads/internal/level"
	"threeroads/internal/look"
	"threeroads/internal/sim"
	"threeroads/scenes/view/actor"
	"threeroads/scenes/view/decor"
	"threeroads/scenes/view/setting"
)

// View shows one level being played.
type View struct {
	Frame

	// These are fixed while the game stays on one level.
	level    *level.Level
	extras   Extras
	style    camera.Style
	cycle    look.Cycle
	settings []*setting.Setting // one for each stage of the cycle
	decor    *decor.Decor
	kinds    []kind // by stats.ID
	events   []event
	calm     audio.Mood // the setting's

	// These change with each tick.
	camera    camera.Camera
	subject   camera.Subject
	sideView  bool
	worn      []string       // the loadout that the players' costume was made for
	partner   *actor.Costume // player two's
	paired    bool           // partner is in an outfit, whose page is not loaded until there are two players
	bursts    particle.Bursts
	memories  []memory // by entity index
	stirred   stirred
	captions  captions
	nextFlash int // the first tick at which a hit may flash

	// These are reused by each frame.
	figures []actor.Figure
	queue   gfx.Queue
}

// Reset starts again, with a game that was restarted or restored.
func (v *View) Reset(game *sim.Game) {
	v.Game, v.Ticks, v.Ghosts, v.cues = game, 0, nil, v.cues[:0]
	v.changeLevel()
	v.bursts.Clear()
	clear(v.memories)
	v.stirred, v.captions, v.nextFlash = stirred{}, captions{}, 0
	v.sideView = components.Gravity.Has(v.ECS(), players.First(v.ECS()))
	v.camera = camera.New(v.style, gfx.Screen().Size(), v.mapSize(), game.World.Level.Repeats)
	v.findSubject()
	v.camera.Jump(v.subject)
	v.extras.Reset()
	v.Loadout = game.Setup.Loadout
	v.wearLoadout()
}

// Tick takes in what happened in the game's latest step. Call it once after each.
func (v *View) Tick() {
	if v.Game.World.Level != v.level {
		v.Reset(v.Game)
	}
	v.Ticks++
	v.cues = v.cues[:0]
	v.findSubject()
	if returned := len(components.Returned.Read(v.ECS())); returned > 0 && returned >= livingPlayers.Count(v.ECS()) {
		v.camera.Jump(v.subject) // a pan back to the checkpoint would outlast the wait
	}
	v.camera.Follow(v.subject)
	v.remember()
	v.react()
	v.listen()
	v.extras.Tick(&v.Frame)
	v.wearLoadout()
}

// Intercept takes a tick's commands before the game does, and returns those that it is to have.
func (v *View) Intercept(commands command.Set) command.Set {
	return v.extras.Intercept(&v.Frame, commands)
}

// Cues returns the sounds and rumbles of the latest tick. The next tick reuses the slice.
func (v *View) Cues() []Cue { return v.cues }

// Corner returns the point of the level that was last drawn at the top left of the screen.
func (v *View) Corner() image.Point { return v.camera.Corner(v.Fraction) }

// Focus returns where on the screen the players were last drawn.
func (v *View) Focus() image.Point { return v.subject.At.Pixel().Sub(v.Corner()) }

// findSubject aims between the players, but for one who is out of a race. When none is left alive, the camera stays with the last to fall.
func (v *View) findSubject() {
	w, found := v.ECS(), false
	framed := livingPlayers
	if !v.Game.World.Racing() && livingPlayers.Count(w) > 0 {
		framed = players
	}
	for e := range framed.Each(w) {
		player := camera.Subject{At: pixels(*components.Position.Get(w, e)), Facing: pixels(*components.Facing.Get(w, e))}
		if found {
			player = camera.Between(v.subject, player)
		}
		v.subject, found = player, true
	}
	v.subject.Room = v.lockedArena()
}

func (v *View) mapSize() image.Point {
	return image.Pt(v.level.Width, v.level.Height).Mul(level.TileSize)
}
