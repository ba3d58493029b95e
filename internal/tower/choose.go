package tower

import "slices"

// How much likelier a template is on a floor of a look that it favours, on every
// other floor, so that neighbours differ, and when the floor has none like it yet.
const (
	favouredOdds = 24
	inTurnOdds   = 8
	unusedOdds   = 1 << 20
)

// chooseTemplates gives each room one. No climber misses a floor's first and last
// rooms, so those are not left to chance: the look's own take turns.
func (b *builder) chooseTemplates(turn int) {
	for _, r := range b.layout.rooms {
		fit := slices.DeleteFunc(slices.Clone(b.rooms), func(t *template) bool {
			return !slices.Contains(t.Purposes, r.purpose) || t.ShutNorth && r.leadsTo(north)
		})
		own := slices.DeleteFunc(slices.Clone(fit), func(t *template) bool { return !b.favours(t) })
		if (r.purpose == entrance || r.purpose == stairhead) && len(own) > 0 {
			r.template = own[turn%len(own)]
		} else {
			r.template = b.drawTemplate(fit)
		}
		r.mirrored = b.random.Below(2) == 0
	}
}

func (b *builder) favours(t *template) bool { return slices.Contains(t.Looks, b.look.Name) }

func (b *builder) drawTemplate(fit []*template) *template {
	return fit[b.random.Weighted(len(fit), func(i int) int {
		odds := 1
		if b.favours(fit[i]) {
			odds *= favouredOdds
		}
		if (i+b.Number)%2 == 0 {
			odds *= inTurnOdds
		}
		if !slices.ContainsFunc(b.layout.rooms, func(other *room) bool { return other.template == fit[i] }) {
			odds *= unusedOdds
		}
		return odds
	})]
}
