package actor_test

import (
	"testing"

	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/look"
	"threeroads/scenes/view/actor"
)

func TestAStrideKeepsPaceWithTheGroundAndNotTheClock(t *testing.T) {
	s := gfxtest.Open(t)
	shoot := func(stride, age int) gfxtest.Picture {
		return shooter(t, s, look.Actor{}, look.State{Animation: "coin", Frames: []int{0, 2}, Ticks: 3, Stride: stride})(actor.Figure{Age: age, Walked: feet.X})
	}
	twoStrides, oneStride := feet.X/2, feet.X
	if !shoot(twoStrides, 0).Differences(shoot(twoStrides, 3)).Empty() || shoot(twoStrides, 0).Differences(shoot(oneStride, 0)).Empty() {
		t.Error("the frame does not follow the strides taken")
	}
}
