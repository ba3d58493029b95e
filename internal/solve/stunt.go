package solve

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/systems"
)

const (
	stuntMoves  = 18 // after any wait
	longestWait = 40 // moves: a platform's way across a screen
)

// stunt is one try at getting further: perhaps a wait, a run-up, a jump and a
// dash, with the sword and the walls used as they come. Times are in moves.
type stunt struct {
	age, leg          int // age is negative while it waits
	direction         int
	jumpAt, jumpUntil int
	dashAt, letGoAt   int
	afterwards        int // the direction once it has let go
	drops, kicks      bool
	fights, homes     bool // homes steers by the slope all the way
}

func (c *climber) chance(percent int) bool { return c.random.Below(100) < percent }

// sometimes is a move in a range, or else one that never comes.
func (c *climber) sometimes(percent, from, to int) int {
	if c.chance(percent) {
		return c.random.Between(from, to)
	}
	return stuntMoves
}

var timetabled = [...]ecs.Query{ecs.NewQuery(components.Ferry), ecs.NewQuery(components.Wind), gateways}

// begin draws a stunt. The first from a place just goes the way that looks best.
func (c *climber) begin(from rating, tries int) {
	s := &c.stunt
	*s = stunt{leg: from.leg, jumpAt: stuntMoves, dashAt: stuntMoves, letGoAt: stuntMoves, fights: true, homes: true}
	across, down := c.heading()
	if s.direction = across; tries == 0 {
		return
	}
	if across == 0 || c.chance(20) {
		s.direction = c.random.Between(-1, 1)
	}
	s.jumpAt = c.sometimes(80, 0, 2*c.random.Below(2))
	s.jumpUntil = s.jumpAt + min(6, c.random.Between(1, 14))
	s.dashAt = c.sometimes(45, 0, 7)
	s.letGoAt, s.afterwards = c.sometimes(40, 1, 8), -s.direction*c.random.Below(2)
	s.drops, s.kicks, s.fights, s.homes = down && c.chance(50), c.chance(70), c.chance(85), c.chance(25)
	if knight := c.game.Player(0); knight.Grounded() && c.chance(35) {
		s.age = -c.random.Between(1, c.patience(knight))
	}
}

// patience is the longest wait worth making: long only where something keeps a timetable.
func (c *climber) patience(knight systems.Actor) int {
	around := knight.Box().Grown(fixed.Vec{X: 24 * systems.Tile, Y: 16 * systems.Tile})
	for _, query := range timetabled {
		for a := range knight.World.Actors(query) {
			if around.Overlaps(a.Box()) {
				return longestWait
			}
		}
	}
	return 4
}

// heading is the way to the nearest foe of a fight, or else down the slope.
func (c *climber) heading() (across int, down bool) {
	if foe, found := c.adversary(); found {
		return foe.X.Sign(), foe.Y > systems.Tile
	}
	way := c.halts[c.stunt.leg].heading(*c.game.Player(0).Position())
	return max(-1, min(1, way.X)), way.Y > 0
}

// improvise returns the stunt's next command, and whether it has one.
func (c *climber) improvise() (command.Command, bool) {
	s, knight := &c.stunt, c.game.Player(0)
	age, held := s.age, knight.Player().Held
	if s.age++; age >= stuntMoves || age > min(s.jumpAt+2, stuntMoves/2) && knight.Grounded() {
		return 0, false
	}
	if age < 0 {
		return c.swordplay(knight) &^ held, true
	}
	if age == s.letGoAt {
		s.direction = s.afterwards
	} else if across, _ := c.heading(); s.homes && across != 0 && age > 0 {
		s.direction = across
	}
	var move command.Command
	if wall := int(knight.Body().Wall); wall != 0 && !knight.Grounded() && s.kicks && knight.Velocity().Y > -2*fixed.One {
		// The button must be let go before it can be pressed again.
		s.jumpAt, s.jumpUntil = age+1, age+5
		if !held.Has(command.Jump) {
			s.jumpAt, s.direction = age, -wall
			if c.chance(25) {
				s.direction = wall
			}
		}
	}
	if age >= s.jumpAt && age < s.jumpUntil {
		move |= command.Jump
	}
	if s.drops && age == s.jumpAt {
		move |= command.Down
	}
	if age == s.dashAt {
		move |= command.Special
	}
	if blow := c.swordplay(knight); s.fights && !held.Has(command.Attack) {
		move |= blow
	}
	return move | [...]command.Command{command.Left, 0, command.Right}[s.direction+1], true
}

// swordplay is the blow, if any, that would meet something.
func (c *climber) swordplay(knight systems.Actor) command.Command {
	const reach = 2 * systems.Tile
	box := knight.Box()
	below := box.Moved(fixed.Vec{Y: box.Max.Y - box.Min.Y}).Swept(fixed.Vec{X: 4 * knight.Velocity().X, Y: reach / 2})
	ahead := box.Swept(fixed.Vec{X: fixed.Num(c.stunt.direction) * reach})
	falling := !knight.Grounded() && !knight.Rising()
	if falling && knight.World.Grid.MeetsSpikes(below, fixed.Vec{}) {
		return command.Down | command.Attack
	}
	var blow command.Command
	for target := range knight.World.Actors(springboards) {
		if theirs := target.Box(); falling && theirs.Overlaps(below) && !target.Dead() {
			return command.Down | command.Attack
		} else if theirs.Overlaps(ahead) && !target.Dead() {
			blow = command.Attack
		}
	}
	return blow
}

// poised reports whether a new stunt could start from here: the ground, a wall,
// or the rise from a bounce or an updraught.
func (c *climber) poised() bool {
	knight := c.game.Player(0)
	lifted := knight.Rising() && !components.Jump.Get(knight.World.ECS, knight.Entity).Rising &&
		!components.Knight.Get(knight.World.ECS, knight.Entity).DashSpent
	return knight.Grounded() || knight.Body().Wall != 0 || lifted
}
