package feat

import (
	"slices"

	"threeroads/components"
	"threeroads/systems"
)

// Tracker follows one run.
type Tracker struct {
	ledger Ledger
	counts []count
	ticks  int // of the run, when it was last seen
	earned []*Feat
}

// count is a feat's state within the run.
type count struct {
	*Feat
	last    int  // the value of Sum's fact
	streak  int  // events since Until
	spoiled bool // Without has happened, or may have
}

// Follow starts on a run. Unless the run is fair, it counts towards statistics alone.
func (b *Book) Follow(w *systems.World, ledger Ledger, fair bool) *Tracker {
	t := &Tracker{ledger: ledger, earned: make([]*Feat, 0, len(b.Achievements))}
	for _, f := range slices.Concat(b.Achievements, b.Statistics) {
		if (f.World == "" || f.World == w.Level.World) && (f.Goal == 0 || fair && !f.Earned(ledger)) {
			t.counts = append(t.counts, count{Feat: f})
		}
	}
	return t
}

// KeepOnlyTime stops counting anything but the time played.
func (t *Tracker) KeepOnlyTime() {
	t.counts = slices.DeleteFunc(t.counts, func(c count) bool { return c.Sum.name != ticksFact })
}

// IgnoreWin stops counting a win, for a run that has not earned it.
func (t *Tracker) IgnoreWin() {
	t.counts = slices.DeleteFunc(t.counts, func(c count) bool { return c.On.outcome == components.Won })
}

// Tick counts what happened in the game's latest step, and returns the achievements
// that it earned. Nothing counts once the run is over. The next call reuses the slice.
func (t *Tracker) Tick(w *systems.World) []*Feat { return t.follow(w, t.ledger) }

// Recall is Tick for a step that was counted when it was first played, as a run is continued.
func (t *Tracker) Recall(w *systems.World) { t.follow(w, nowhere{}) }

func (t *Tracker) follow(w *systems.World, ledger Ledger) []*Feat {
	t.earned = t.earned[:0]
	elapsed := w.Run().Ticks - t.ticks
	t.ticks += elapsed
	for i := 0; i < len(t.counts) && elapsed != 0; i++ {
		c := &t.counts[i]
		if elapsed != 1 {
			c.join(w)
		}
		if c.tick(w, ledger) && c.Earned(ledger) {
			t.earned, t.counts = append(t.earned, c.Feat), slices.Delete(t.counts, i, i+1)
			i--
		}
	}
	return t.earned
}

// join takes a run up after ticks that were not seen, and gives no credit for them.
func (c *count) join(w *systems.World) {
	c.streak, c.spoiled = 0, c.Without.name != ""
	if c.Sum.read != nil {
		c.last = c.Sum.read(w)
	}
}

// tick reports whether progress may have been made.
func (c *count) tick(w *systems.World, ledger Ledger) bool {
	switch {
	case c.Sum.read != nil:
		growth := c.Sum.read(w) - c.last
		if c.last += growth; growth > 0 {
			ledger.Add(c.key, growth)
		}
		return growth > 0
	case c.Most.read != nil:
		most := c.Most.read(w)
		if most <= c.last {
			return false
		}
		c.last = most
		ledger.Raise(c.key, most)
		return true
	}
	return c.listen(w, ledger)
}

func (c *count) listen(w *systems.World, ledger Ledger) (heard bool) {
	c.spoiled = c.spoiled || c.Without.befell(w)
	if c.On.ends(w) {
		heard = c.hear(w, "", ledger)
	}
	for _, moment := range c.On.moments(w) {
		if row := w.Stats.Row(moment.Kind); (c.Team == nil || *c.Team == row.Team) && (c.Kind == "" || c.Kind == row.Name) {
			heard = c.hear(w, row.Name, ledger) || heard
		}
	}
	if c.Until.befell(w) {
		c.streak = 0
	}
	return heard
}

// hear counts one event, which happened to something of that kind, if it meets the feat's conditions.
func (c *count) hear(w *systems.World, kind string, ledger Ledger) bool {
	if c.spoiled || slices.ContainsFunc(c.needs, func(n need) bool { return n.fact.read(w) < n.least }) {
		return false
	}
	switch {
	case c.members != nil:
		for _, m := range c.members {
			if m.world == w.Level.World && m.kind == kind {
				ledger.Raise(m.key, 1)
			}
		}
	case c.Until.name != "":
		c.streak++
		ledger.Raise(c.key, c.streak)
	default:
		ledger.Add(c.key, 1)
	}
	return true
}

// nowhere is a ledger that keeps nothing.
type nowhere struct{}

func (nowhere) Add(string, int)   {}
func (nowhere) Raise(string, int) {}
func (nowhere) Count(string) int  { return 0 }
func (nowhere) Most(string) int   { return 0 }
