package storetest

import (
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
)

// Track is the shipped endless runner, on which a longer run scores more.
func Track(t testing.TB) sim.Setup {
	t.Helper()
	lvl, err := level.Shipped(level.Runner, "endless")
	Must(t, err)
	return sim.Setup{Level: lvl, Seed: 1}
}

// Play records a jump, which starts a runner, and then nothing until that many ticks have passed.
func Play(t testing.TB, setup sim.Setup, ticks int) *replay.Replay {
	t.Helper()
	game, err := sim.New(setup)
	Must(t, err)
	recorder := replay.NewRecorder(game)
	recorder.Step(command.Set{command.Jump})
	for range ticks - 1 {
		recorder.Step(command.Set{})
	}
	return recorder.Replay()
}
