package sim

import (
	"fmt"

	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/systems"
)

// Bounds on a checkpoint, which may come from a file. No run comes near them.
const (
	maxPassed  = 1000
	maxHearts  = 1000
	maxPotions = 10_000
	maxTally   = 1 << 40
	maxRepeat  = 1 << 22 // pixels along a map that repeats
)

// Checkpoint is how far a run has got, in terms that any version of the rules can start from.
type Checkpoint struct {
	Passed  int `json:"passed"` // levels left behind
	X       int `json:"x"`      // where the players come back, in pixels; both zero for the level's start
	Y       int `json:"y"`
	Hearts  int `json:"hearts"` // the most health, in half hearts
	Score   int `json:"score"`
	Coins   int `json:"coins"`
	Potions int `json:"potions,omitempty"`
	Wave    int `json:"wave,omitempty"`   // of the procession, from 0
	Levels  int `json:"levels,omitempty"` // level-ups earned there, whose upgrades are chosen afresh
}

// Checkpoint is the last one reached, with the tally as it is now.
func (g *Game) Checkpoint() Checkpoint {
	w, player := g.World, g.Player(0)
	at := Checkpoint{Passed: components.Passage.Get(w.ECS).Passed, Score: w.Run().Score, Coins: w.Run().Coins, Potions: g.Kept().Potions}
	at.Wave, at.Levels = components.Siege.Get(w.ECS).Wave, components.Growth.Get(w.ECS).Level
	if respawn := player.Respawn(); respawn != nil && w.ECS.Alive(respawn.Checkpoint) {
		at.X, at.Y = respawn.At.X.Round(), respawn.At.Y.Round()
	}
	if health := player.Health(); health != nil {
		at.Hearts = health.Most
	}
	return at
}

// SamePlace reports whether two checkpoints differ in nothing but what the players carry.
func (c Checkpoint) SamePlace(other Checkpoint) bool {
	return c.Passed == other.Passed && c.X == other.X && c.Y == other.Y && c.Wave == other.Wave
}

// skipTo moves a run that has not begun to a checkpoint.
func (g *Game) skipTo(at Checkpoint) error {
	if min(at.Passed, at.X, at.Y, at.Hearts, at.Score, at.Coins, at.Potions, at.Wave, at.Levels) < 0 ||
		max(at.Passed, at.Wave, at.Levels) > maxPassed || at.Hearts > maxHearts || at.Potions > maxPotions || max(at.Score, at.Coins) > maxTally {
		return fmt.Errorf("the checkpoint %+v is out of range", at)
	}
	for passed := 0; passed < at.Passed && g.World.LeadsOn(); passed++ {
		if g.moveOn(); g.fault != nil {
			return g.fault
		}
	}
	w := g.World
	width := w.Level.Width * level.TileSize
	if w.Level.Repeats {
		width = maxRepeat
	}
	if at.X > width || at.Y > w.Level.Height*level.TileSize {
		return fmt.Errorf("the checkpoint at %d, %d is off the map", at.X, at.Y)
	}
	w.Run().Score, w.Run().Coins = at.Score, at.Coins
	components.Satchel.Get(w.ECS).Potions = at.Potions // keys belong to the floor, which begins again
	components.Siege.Get(w.ECS).Wave, components.Growth.Get(w.ECS).Level = at.Wave, at.Levels
	for player := range w.Actors(systems.Players) {
		if health := player.Health(); health != nil {
			health.Most = max(health.Most, at.Hearts)
			health.Now = health.Most
		}
		if respawn := player.Respawn(); respawn != nil && (at.X != 0 || at.Y != 0) {
			respawn.At = fixed.V(at.X, at.Y)
			player.Teleport(respawn.At)
		}
	}
	return nil
}
