package sim

// FrameEffort is how much [Game.Effort] can be spent between two frames: about 10 ms. Whatever plays
// many ticks at once keeps to it, so that the window answers however large a crowd has grown.
const FrameEffort = 200_000

// emptyEffort is what a tick costs with nobody in it.
const emptyEffort = 100

// Effort is roughly what the next tick will cost, as a number of spirits. Unlike a clock, it is the same on every run.
func (g *Game) Effort() int { return emptyEffort + g.World.ECS.Len() }
