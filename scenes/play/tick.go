package play

import "threeroads/internal/command"

// Tick plays one tick with the devices' commands, and follows the run to its end.
func (p *Play) Tick() {
	commands := p.host.Devices.Commands()
	if p.heldBack() {
		return
	}
	for player := range commands {
		commands[player] |= p.chosen[player]
	}
	p.chosen = command.Set{}
	p.hint.tick(commands)
	p.Step(p.assisted(p.View.Intercept(commands)))
	p.watchCheckpoints(commands)
	p.teachDrinking()
	if p.Run.Game.Over() && !p.host.Ways.SetOut(p) {
		p.linger(commands)
	}
}

// Step runs one tick, and passes what happened to the screen, the speakers and the pads.
func (p *Play) Step(commands command.Set) {
	h := p.host
	p.Run.Recorder.AllowRewind(h.Store.Settings().Assists.Rewind)
	h.Advance(p.Run, p.Road, commands)
	p.followSeats()
	p.teachMoves()
	p.missions.Tick(p.Run.Game)
	p.View.SoundCues = h.Store.Settings().SoundCues
	p.View.Tick()
	p.moveGhost()
	p.countFeats()
	p.followStory()
	for _, cue := range p.View.Cues() {
		h.Hear(cue)
		if cue.Rumble == 0 || !h.Window.Capabilities().Rumble {
			continue
		}
		for pad := range h.Devices.PadsInHand() {
			h.Rumble(pad, cue.Rumble, cue.RumbleTicks)
		}
	}
}
