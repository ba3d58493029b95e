package nav

// beeline tries the way that a search would find if nothing were in it: diagonally until
// level with the goal, and then straight. It is far cheaper than a search, and in a room it usually works.
func (f *Finder) beeline(from Point) (arrived bool) {
	l, dx, dy := &f.grid.lanes, f.goal.X-from.X, f.goal.Y-from.Y
	h, aside := heading(0), dy // the heading that goes furthest, and how far right of it the goal is
	if max(dx, -dx) < max(dy, -dy) {
		h, aside = 1, -dx
	}
	if dx*ahead[h].X+dy*ahead[h].Y < 0 {
		h, aside = h+2, -aside
	}
	v := &l.views[h]
	bit, side := v.bit(from), v.right
	if aside < 0 {
		aside, side = -aside, -side
	}
	for ; aside > 0; aside, bit = aside-1, bit+side+1 {
		if !l.open.has(bit+1) || l.open.from(bit+side)&0b11 != 0b11 {
			return false
		}
	}
	for goal := f.goalBits[h]; bit < goal; bit += bitsPerLoad {
		if wanted := uint64(1)<<min(goal-bit, bitsPerLoad) - 1; l.open.from(bit+1)&wanted != wanted {
			return false
		}
	}
	f.queue(f.goal, f.bound, f.bound, h, turn)
	return true
}
