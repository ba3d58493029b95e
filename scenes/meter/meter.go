// Package meter measures frames and systems, and draws the figures over the game.
package meter

import (
	"cmp"
	"path"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"time"

	"threeroads/systems"
)

const (
	framesKept = 120
	// ticksAveraged is how long a system's figure stands, so that it can be read.
	ticksAveraged = 30
)

// Frame is where one frame's time went.
type Frame struct {
	Update, Draw time.Duration
	Whole        time.Duration // with the wait for the screen
}

// Meter gathers times. The zero value is ready.
type Meter struct {
	frames  [framesKept]Frame // a ring
	next    int
	systems []system // dearest first
	ticks   int
	counted time.Duration // charged to any system, ever
}

type system struct {
	code  uintptr
	name  string
	spent time.Duration // since mean was worked out
	mean  time.Duration // a tick
}

// AddFrame notes a frame that has ended.
func (m *Meter) AddFrame(frame Frame) {
	m.frames[m.next] = frame
	m.next = (m.next + 1) % framesKept
}

// Time runs a system against the clock. It is for sim.Game.Timer, which keeps the clock out of the rules.
func (m *Meter) Time(run func(*systems.World), w *systems.World) {
	start, before := time.Now(), m.counted
	run(w)
	// A system that runs others is charged only for the rest.
	took, code := time.Since(start)-(m.counted-before), reflect.ValueOf(run).Pointer()
	m.counted += took
	i := slices.IndexFunc(m.systems, func(s system) bool { return s.code == code })
	if i < 0 {
		i, m.systems = len(m.systems), append(m.systems, system{code: code, name: nameOf(code)})
	}
	m.systems[i].spent += took
}

// nameOf shortens "threeroads/systems.Move" to "Move", and a closure to the function that made it.
func nameOf(code uintptr) string {
	parts := strings.Split(path.Base(runtime.FuncForPC(code).Name()), ".")
	parts = slices.DeleteFunc(parts, func(part string) bool { return strings.HasPrefix(part, "func") })
	return strings.TrimSuffix(parts[len(parts)-1], "-fm")
}

// Tick notes that the game has played a tick.
func (m *Meter) Tick() {
	if m.ticks++; m.ticks < ticksAveraged {
		return
	}
	m.ticks = 0
	m.systems = slices.DeleteFunc(m.systems, func(s system) bool { return s.spent == 0 }) // another world's
	for i := range m.systems {
		s := &m.systems[i]
		s.mean, s.spent = s.spent/ticksAveraged, 0
	}
	slices.SortStableFunc(m.systems, func(a, b system) int { return cmp.Compare(b.mean, a.mean) })
}
