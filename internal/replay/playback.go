package replay

import (
	"fmt"

	"threeroads/internal/command"
	"threeroads/internal/sim"
)

// Playback is a replay being simulated again.
type Playback struct {
	Game   *sim.Game
	frames *Cursor
}

// Play starts the run afresh.
func (r *Replay) Play() (*Playback, error) {
	setup, err := r.Setup()
	if err != nil {
		return nil, err
	}
	game, err := sim.New(setup)
	if err != nil {
		return nil, err
	}
	return &Playback{game, r.Frames()}, nil
}

// Step plays the next tick, and reports whether there was one.
func (p *Playback) Step() bool {
	if !p.frames.Next() {
		return false
	}
	p.Game.Step(p.frames.Commands)
	return true
}

// Verify plays the whole run, and fails unless every pose, every hash and the
// result are as recorded. Of a journal it also plays the tick that crashed.
func (r *Replay) Verify() error {
	p, err := r.Play()
	if err != nil {
		return err
	}
	return r.verify(p)
}

func (r *Replay) verify(p *Playback) error {
	for tick := 1; p.Step(); tick++ {
		if !r.Assisted && p.frames.Commands.Orders().Has(command.Assists) {
			return fmt.Errorf("at tick %d it uses an assist, and says that it has none", tick)
		}
		if frameOf(p.Game, p.frames.Commands) != p.frames.Frame {
			return fmt.Errorf("at tick %d its commands do not put the players where it says", tick)
		}
		if tick%hashEvery == 0 && r.Hashes[tick/hashEvery-1] != hashText(p.Game.Hash()) {
			return fmt.Errorf("between ticks %d and %d the world differs from the one recorded", tick-hashEvery, tick)
		}
	}
	if err := p.Game.Fault(); err != nil {
		return err
	}
	if got := resultOf(p.Game); got != r.Result {
		return fmt.Errorf("it claims %+v, but playing it gives %+v", r.Result, got)
	}
	for _, commands := range r.after {
		p.Game.Step(commands)
	}
	return nil
}
