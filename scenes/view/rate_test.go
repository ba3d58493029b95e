package view_test

import (
	"reflect"
	"testing"

	"threeroads/internal/fixed"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/stats"
)

func TestTwiceTheAnimationRateReachesAFrameInHalfTheTicks(t *testing.T) {
	th := newTheatre(t, map[string]string{"actors/dungeon": `hero = { animation = "coin", states.idle = { animation = "coin", ticks = 10 } }`})
	after := func(rate, ticks int) gfxtest.Picture {
		game := hall(t, 32, true)
		game.Player(0).Stats.AnimationRate = stats.Ratio(fixed.Int(rate))
		v := th.open(game)
		play(v, 0, ticks)
		return th.shoot(v, 1)
	}
	if quick := after(2, 7); !reflect.DeepEqual(quick, after(1, 14)) || reflect.DeepEqual(quick, after(1, 7)) {
		t.Error("the frame does not follow the rate")
	}
}
