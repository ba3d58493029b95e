package scenes

import (
	"testing"

	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/internal/level"
)

func TestInTheAbbeyAndTheCatacombsSixTilesShowBelowAKnightWhoHasComeDown(t *testing.T) {
	for id, air := range map[string]fixed.Vec{
		"abbey-road": fixed.V(3128, 200), "hanging-cloister": fixed.V(2690, 140),
		"ossuary": fixed.V(4000, 140), "thorn-crypt": fixed.V(4600, 190),
	} {
		lvl, err := level.Shipped(level.Platformer, id)
		must(t, err)
		s := newSession(t, Config{})
		must(t, s.Play(lvl))
		s.Wait(60)
		knight := s.playing().Run.Game.Player(0)
		knight.Teleport(air)
		s.Wait(150)
		s.draw()
		if below := gfx.Screen().Dy() - s.playing().View.Focus().Y; below < 6*level.TileSize || !knight.Grounded() {
			t.Errorf("%s shows %d pixels below him", id, below)
		}
	}
}
