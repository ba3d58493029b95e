package nav

// stride is how many steps a diagonal takes before it asks whether it is still the best
// prospect. Pausing costs a trip through the frontier, which is worth about this many.
const stride = 16

// expand goes on from a turn: straight ahead, and round the end of each wall that it has just passed.
func (f *Finder) expand(at Point, cost int, h heading) {
	l := &f.grid.lanes
	v := &l.views[h%headings]
	bit := v.bit(at)
	if f.straight(at, cost, h) {
		return
	}
	if l.opensAt(bit+v.right) && !f.straight(at, cost, h.right()) {
		f.diagonal(at, cost, h)
	}
	if l.opensAt(bit-v.right) && !f.straight(at, cost, h.left()) {
		f.diagonal(at, cost, h.left())
	}
}

// straight looks along a heading for the goal or a turn. Its result is that of reach.
func (f *Finder) straight(from Point, cost int, h heading) (beaten bool) {
	l := &f.grid.lanes
	bit := l.views[h%headings].bit(from)
	steps := l.run(bit)
	if toGoal := f.goalBits[h%headings] - bit; uint(toGoal) <= uint(steps) {
		return f.reach(from, cost, h, toGoal)
	}
	return l.open.has(bit+steps) && f.reach(from, cost, h, steps)
}

// diagonal walks between a heading and the one to its right, and looks along both from each cell.
// It is where a search spends its time, so straight is written out in it, for both headings at once.
func (f *Finder) diagonal(at Point, cost int, h heading) {
	h %= headings
	l, r, step := &f.grid.lanes, h.right(), h.diagonal()
	a, b := l.views[h].bit(at), l.views[r].bit(at)
	if !l.open.has(a+1) || !l.open.has(b+1) {
		return
	}
	for left := stride; ; left-- {
		a, b = a+1+l.views[h].right, b+1-l.views[r].right
		if !l.open.has(a) {
			return
		}
		at, cost = Point{at.X + step.X, at.Y + step.Y}, cost+Diagonal
		runA, runB := l.run(a), l.run(b)
		openA, openB := l.open.has(a+runA), l.open.has(b+runB)
		// Only a cell that leads to a turn is recorded, as each record is likely to miss the cache.
		if (openA || openB) && !f.improve(at, cost) {
			return
		}
		if toGoal := f.goalBits[h] - a; toGoal == 0 {
			f.queue(at, cost, cost, h, turn)
		} else if uint(toGoal) <= uint(runA) {
			f.reach(at, cost, h, toGoal)
		} else if openA && f.reach(at, cost, h, runA) {
			return
		}
		if toGoal := f.goalBits[r] - b; uint(toGoal) <= uint(runB) {
			f.reach(at, cost, r, toGoal)
		} else if openB && f.reach(at, cost, r, runB) {
			return
		}
		if f.best <= f.bound || runA == 1 && !openA || runB == 1 && !openB {
			return
		}
		if left <= 0 && cost+Octile(at, f.goal) > f.bound+1<<bucketBits {
			f.pause(at, cost, h)
			return
		}
	}
}

// reach queues the cell some steps along a heading, unless it has been reached as cheaply.
// It reports whether that cell shows up a cheaper way back to from, which is then not worth going on from.
func (f *Finder) reach(from Point, cost int, h heading, steps int) (beaten bool) {
	step, run := ahead[h%headings], Straight*steps
	at := Point{from.X + step.X*steps, from.Y + step.Y*steps}
	if !f.improve(at, cost+run) {
		return f.cheapest[f.grid.index(at)]+run < f.floor+cost
	}
	f.queue(at, cost+run, cost+run+Octile(at, f.goal), h, turn)
	return false
}

// pause puts a diagonal off until its next step is the best prospect.
func (f *Finder) pause(at Point, cost int, h heading) {
	step := h.diagonal()
	f.queue(at, cost, cost+Diagonal+Octile(Point{at.X + step.X, at.Y + step.Y}, f.goal), h, paused)
}
