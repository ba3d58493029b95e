package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// KnightData is the timing of the knight's moves. Each number is ticks left.
type KnightData struct {
	WantsAttack, WantsDash int  // in which a press still counts
	Combo                  int  // in which an attack is the second hit
	DashRest               int  // until he can dash again
	Kick                   int  // in which a wall jump overrules steering
	DashSpent              bool // until he lands or bounces
	Bounced                bool // his plunge has just struck something

	Steered     int // the way last held during a swing, -1 or 1, which he faces at its end
	ExtraDashes int // how many the assist has lent him since his own was spent
}

// Knight is on the platformer's player.
var Knight = ecs.NewComponent[KnightData]()

// FerryData is a moving platform's timetable along its level object's route.
type FerryData struct {
	Speed        fixed.Num
	Pause, Phase int // ticks at each end of a line, and of head start
	Lap          int // ticks for the whole round
}

// Ferry is on moving platforms.
var Ferry = ecs.NewComponent[FerryData]()

// WindData is how hard and when a wind blows, the way that it faces.
type WindData struct {
	Speed             fixed.Num
	Blow, Lull, Phase int // ticks; with no lull it is steady
}

// Wind is on the rectangle that a wind fills.
var Wind = ecs.NewComponent[WindData]()

// LessonData marks an area that teaches a move.
type LessonData struct{}

// Lesson is on those areas.
var Lesson = ecs.NewComponent[LessonData]()

// Hold is how many ticks a struck switch stays on, or zero for ever.
var Hold = ecs.NewComponent[int]()

// Turn counts the attacks that a foe has made, which decides its next.
var Turn = ecs.NewComponent[int]()

// Beat is the ticks that the world has moved, which leaves out hit-stop.
// Platforms and gusts keep time by it.
var Beat = ecs.NewResource[int]()

// Relics has a bit for each relic found: the first is the lowest.
var Relics = ecs.NewResource[uint8]()

// The platformer's own moments.
var (
	WallJumped = newMoment("wall_jumped")
	Bounced    = newMoment("bounced")
	Buffeted   = newMoment("buffeted") // now and then, while a wind has hold of him
	Returned   = newMoment("returned") // a player is back in play after a fall or a death
)
