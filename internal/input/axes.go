package input

import (
	"math"

	"threeroads/internal/platform"
)

const (
	// releaseZone is the share of a dead zone at which an axis lets go, so that it cannot chatter at the edge.
	releaseZone = 0.78
	// A direction counts when this share of the stick's travel lies along it. The
	// engaging share is sin(25°), which makes the four straight sectors slightly the wider.
	engageShare  = 0.42
	releaseShare = 0.34
	// settleFrames is how long an axis must rest in its dead zone before it is believed. Wheels, pedals
	// and badly described pads have axes that rest at an end, and would otherwise steer for ever.
	settleFrames = 12
)

// axes is the positions of a pad's sticks and triggers.
type axes struct {
	values [platform.AxisCount]float64
	rested [platform.AxisCount]int // frames
}

// settle is called once a frame.
func (a *axes) settle(tuning Tuning) {
	for axis := range platform.AxisCount {
		switch {
		case a.rested[axis] == settleFrames:
		case math.Abs(a.values[axis]) <= tuning.deadZone(axis):
			a.rested[axis]++
		default:
			a.rested[axis] = 0
		}
	}
}

func (a *axes) believed(axis platform.PadAxis) float64 {
	if a.rested[axis] < settleFrames {
		return 0
	}
	return a.values[axis]
}

// holds reports whether a trigger is pulled or a stick pushed in a direction, given whether it was.
func (a *axes) holds(control Control, was bool, tuning Tuning) bool {
	zone, share := 1.0, engageShare
	if was {
		zone, share = releaseZone, releaseShare
	}
	if control >= leftTrigger {
		return a.believed(platform.AxisLeftTrigger+platform.PadAxis(control-leftTrigger)) > zone*tuning.TriggerDeadZone
	}
	const ways = rightStickLeft - stickLeft
	across := platform.PadAxis((control - stickLeft) / ways * 2)
	x, y := a.believed(across), a.believed(across+1)
	along, radius := [ways]float64{-x, x, -y, y}[(control-stickLeft)%ways], math.Hypot(x, y)
	return radius > zone*tuning.StickDeadZone && along > share*radius
}

func (t Tuning) deadZone(axis platform.PadAxis) float64 {
	if axis >= platform.AxisLeftTrigger {
		return t.TriggerDeadZone
	}
	return t.StickDeadZone
}
