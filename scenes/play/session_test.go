package play

import (
	"testing"

	"threeroads/internal/feat"
	"threeroads/internal/level"
	"threeroads/internal/ui"
	"threeroads/resources"
	"threeroads/scenes/records"
	"threeroads/scenes/road"
	"threeroads/scenes/run"
	"threeroads/scenes/scene/scenetest"
)

// session plays levels that lead nowhere.
type session struct {
	*scenetest.Session
	host *Host
	play *Play
}

func newSession(t *testing.T) *session {
	s := &session{Session: scenetest.New(t)}
	roads, err := road.Load()
	scenetest.Must(t, err)
	feats, err := feat.Load(resources.Feats)
	scenetest.Must(t, err)
	s.host = &Host{
		Host: s.Host, Roads: &roads, Feats: feats, Planner: &run.Planner{Store: s.Store, Players: 1},
		Recordings: &run.Recordings{}, Toasts: &records.Toasts{}, Inspect: func(*Play) {},
		Ways: Ways{
			Exit:   func(*Play) ui.Item { return ui.Item{Label: "pause.worlds"} },
			Onward: func(*Play) []ui.Item { return nil },
			SetOut: func(*Play) bool { return false },
		},
	}
	return s
}

func (s *session) open(lvl *level.Level) *Play {
	p, err := Open(s.host, s.host.Planner.Setup(lvl, run.DefaultSeed))
	scenetest.Must(s.T, err)
	s.play = p
	return p
}

func (s *session) start(world level.World) *Play {
	lvl, err := level.Shipped(world, "")
	scenetest.Must(s.T, err)
	return s.open(lvl)
}
