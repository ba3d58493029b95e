package missions

import (
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/scenes/scene/scenetest"
)

func load(t *testing.T, s *scenetest.Session) (*Missions, *sim.Game) {
	lvl, err := level.Shipped(level.Runner, "endless")
	scenetest.Must(t, err)
	game, err := sim.New(sim.Setup{Level: lvl})
	scenetest.Must(t, err)
	m, err := Load(s.Host, game)
	scenetest.Must(t, err)
	return m, game
}

func TestMissionsAreSpeltOutUntilTheRunnerSetsOff(t *testing.T) {
	m, game := load(t, scenetest.New(t))
	for _, held := range []command.Command{command.Interact, command.Down, command.Jump} {
		game.Step(command.Set{held})
		if m.Tick(game); m.underway != (held == command.Jump) {
			t.Errorf("holding %v, underway is %v", held, m.underway)
		}
	}
}

func TestEveryMissionIsSpeltOutInEveryLanguage(t *testing.T) {
	s := scenetest.New(t)
	m, _ := load(t, s)
	for _, code := range s.Words.Codes() {
		scenetest.Must(t, s.Words.Use(code))
		for name := range m.looks {
			m.tracker.Log.Tasks[0].Name = name
			if m.Draw(); s.Kit.Overflow != "" || len(s.Words.Unknown()) > 0 {
				t.Errorf("%s in %s: %q does not fit, or %q is missing", name, code, s.Kit.Overflow, s.Words.Unknown())
			}
		}
	}
}
