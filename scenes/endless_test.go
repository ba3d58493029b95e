package scenes

import (
	"slices"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/platform"
)

func TestAClimbTellsTheFloorReachedAndRestartsAtTheFootOfAFreshTower(t *testing.T) {
	s := newSession(t, Config{})
	foot := s.roadOf(level.Dungeon).dailyLevel()
	if err := s.Play(foot); err != nil {
		t.Fatal(err)
	}
	for range 120 {
		s.play.step(command.Set{command.Up})
	}
	s.frame()
	if figures := s.play.figures(); !slices.Contains(figures, figure{label: "endless.reached", value: "1"}) {
		t.Errorf("figures %+v", figures)
	}
	first := s.play.run.game.Setup.Seed
	if s.tap(platform.KeyR); s.play.run.game.World.Level != foot || s.play.run.game.Setup.Seed == first {
		t.Errorf("it restarted on %s with seed %d", s.play.run.game.World.Level.ID, first)
	}
}
