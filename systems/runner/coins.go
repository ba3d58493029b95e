package runner

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/systems"
)

// rowCoins is how many coins make a level row.
const rowCoins = 3

// layTrail sometimes traces a hurdle's answer in coins: the full jump that
// starts at the best moment, or the way underneath.
func layTrail(w *systems.World, hurdle components.Hurdle) {
	row := Tuning(w)
	trail := &row.Course.Trail
	if hurdle.Answer == components.Stay || !trailDue(w) {
		return
	}
	if hurdle.Answer == components.Duck {
		layRow(w, hurdle.Box.Centre().X, 0)
		return
	}
	speed := speedOn(w, hurdle.Box.Min.X)
	for tick, height := range fullJump(row) {
		if tick%trail.Every.Ticks() == 0 && height > trail.Lift.Num() {
			layCoin(w, hurdle.Best()+speed*fixed.Num(tick), height+trail.Lift.Num())
		}
	}
}

// trailDue draws lots for a trail, and gives one anyway before bad luck leaves a long way without coins.
func trailDue(w *systems.World) bool {
	track, trail := course(w), &Tuning(w).Course.Trail
	lucky := fixed.Num(w.Random().Below(int(fixed.One))) < trail.Share.Of(fixed.One)
	if lucky || trail.Drought > 0 && track.Bare >= int(trail.Drought) {
		track.Bare = 0
		return true
	}
	track.Bare++
	return false
}

// layForMagnet hangs a row too high for a jump, if a runner will still have a magnet
// on getting there. It draws nothing random, so a seed's obstacles are the same for everyone.
func layForMagnet(w *systems.World, x fixed.Num) {
	for a := range w.Actors(systems.LivingPlayers) {
		if Of(a).Magnet > arrivalAt(w, x)-course(w).Ticks {
			layRow(w, x, a.Stats.Course.Powers.Overhead.Num())
			return
		}
	}
}

func layRow(w *systems.World, middle, height fixed.Num) {
	apart := speedOn(w, middle) * fixed.Num(Tuning(w).Course.Trail.Every)
	for i := range rowCoins {
		layCoin(w, middle+apart*fixed.Num(i-rowCoins/2), height)
	}
}

func layCoin(w *systems.World, x, height fixed.Num) {
	if coin := Tuning(w).Course.Trail.Coin.ID; coin != 0 {
		w.Spawn(coin, fixed.Vec{X: x, Y: course(w).Start.Y - height})
	}
}
