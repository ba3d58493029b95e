package sim

import "fmt"

// takeUpStory gives a run that has not begun the setup's coins and flags, and what was kept.
func (g *Game) takeUpStory() error {
	if g.Setup.Purse < 0 || g.Setup.Purse > maxTally {
		return fmt.Errorf("a purse of %d coins is out of range", g.Setup.Purse)
	}
	g.World.Run().Coins = g.Setup.Purse
	if err := g.bring(g.Setup.Kept); err != nil {
		return err
	}
	if g.rules.Begin == nil {
		return nil
	}
	return g.rules.Begin(g.World, g.Setup.Flags)
}
