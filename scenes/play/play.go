// Package play is a level being played: it turns devices into commands,
// and passes what happens on to the screen, the speakers and the store.
package play

import (
	"threeroads/internal/command"
	"threeroads/internal/daily"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/split"
	"threeroads/internal/story"
	"threeroads/scenes/missions"
	"threeroads/scenes/road"
	"threeroads/scenes/run"
	"threeroads/scenes/view"
	"threeroads/systems/town"
)

// The sounds of play that no event in the world causes, from resources/sounds.
const (
	soundPause = "pause"
	soundWon   = "win"
	soundLost  = "lose"
)

// Play is the scene.
type Play struct {
	Road *road.Road
	Run  *run.Run // a restart may replace it
	View *view.View

	host     *Host
	hint     hint
	missions *missions.Missions
	day      daily.Day // of a daily run
	ending   ending
	race     race
	autosave autosave
	story    *story.Follower // nil in a run that is no part of one
	chosen   command.Set     // in a menu, for the next tick

	bestSplits split.Splits
	seated     int // players that the devices are shared between
	rewinding  bool
	paused     bool // the pause menu is open, or a menu that it led to

	record    run.Record // this run against the earlier best, once it is settled
	padWanted bool       // the player has been told that a pad is missing
}

// Level returns the level that the run began on.
func (p *Play) Level() *level.Level { return p.Run.Game.Setup.Level }

// Name is empty: the window is named for the world alone.
func (p *Play) Name() string { return "" }

// WorldName is the message that names the world.
func (p *Play) WorldName() string { return p.Road.Name }

// Enter gives the devices their meaning in this world.
func (p *Play) Enter() {
	p.paused = false
	p.host.Devices.Play(string(p.Road.World), p.seated)
}

// Choose adds to the next tick's commands. It is how a choice in a menu reaches the rules, and so the replay.
func (p *Play) Choose(commands command.Set) {
	for player := range commands {
		p.chosen[player] |= commands[player]
	}
}

// Update takes the presses that are not commands.
func (p *Play) Update(in input.Frame) {
	if h := p.host; !p.padWanted && !h.Devices.HasDevice(p.seated-1) {
		p.padWanted = true
		h.Notices.Add("notice.pad_wanted")
	}
	if in.Pressed.Has(input.Join) {
		p.askForPartner()
	}
	if in.Pressed.Has(input.Restart) {
		p.Restart()
	}
	if in.Pressed.Has(input.Inventory) {
		p.ShowInventory()
	}
	switch {
	case in.Interrupted:
		p.Pause()
	case !in.Pressed.Has(input.Pause):
	case in.Escaped && p.Road.IsTown() && town.Shopping(p.Run.Game.World):
		p.chosen[0] |= command.Special
	default:
		p.Pause()
	}
}
