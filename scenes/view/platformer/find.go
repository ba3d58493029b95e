package platformer

import (
	"math/bits"

	"threeroads/components"
	"threeroads/scenes/view"
)

const findTicks = 150 // how long a relic is announced

// find announces a relic as it is taken, and says how many are still hidden.
type find struct {
	notice string // a message ID, or empty
	age    int    // ticks
}

func (n *find) follow(f *view.Frame) {
	if n.age++; n.age >= findTicks {
		*n = find{}
	}
	held := bits.OnesCount8(*components.Relics.Get(f.ECS()))
	for _, taken := range components.PickedUp.Read(f.ECS()) {
		if notices := [...]string{"", "relic.first", "relic.second", "relic.last"}; f.Game.World.Stats.Row(taken.Kind).Relic > 0 {
			*n = find{notice: notices[min(held, len(notices)-1)]}
		}
	}
}

func (n *find) draw(f *view.Frame) {
	if n.notice != "" {
		f.HUD.Toast(f.Words.Text(n.notice), n.age, findTicks)
	}
}
