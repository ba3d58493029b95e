package components

import "threeroads/internal/ecs"

// GuardData is a raised shield.
type GuardData struct {
	AllRound bool // and not only in front
}

// Guard is present while an entity stops blows and shots.
var Guard = ecs.NewSparse[GuardData]()

// The moments of whoever holds a guard.
var (
	Blocked = newMoment("blocked")
	Turned  = newMoment("turned") // a shot went back the way it came
)
