package missions

import (
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/scenes/scene/scenetest"
)

func TestEveryMissionIsSpeltOutInEveryLanguage(t *testing.T) {
	s := scenetest.New(t)
	lvl, err := level.Shipped(level.Runner, "endless")
	scenetest.Must(t, err)
	game, err := sim.New(sim.Setup{Level: lvl})
	scenetest.Must(t, err)
	m, err := Load(s.Host, game)
	scenetest.Must(t, err)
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
