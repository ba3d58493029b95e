package ecs

// Schedule is an ordered list of systems. C is whatever they are handed: the
// world, with anything that they only read.
type Schedule[C any] []func(C)

// Run plays one tick: it drops the last tick's events, then runs each system.
// What a system spawns is seen by the queries of the next.
func (s Schedule[C]) Run(w *World, context C) { s.RunThrough(nil, w, context) }

// Timer runs a system for a schedule, and does nothing else that the world could notice.
type Timer[C any] interface {
	Time(system func(C), context C)
}

// RunThrough is Run, with each system handed to a timer unless that is nil.
func (s Schedule[C]) RunThrough(timer Timer[C], w *World, context C) {
	w.clearEvents()
	for _, system := range s {
		w.hold()
		Call(timer, system, context)
		w.release()
	}
}

// Call runs one system, through a timer unless that is nil.
func Call[C any](timer Timer[C], system func(C), context C) {
	if timer == nil {
		system(context)
	} else {
		timer.Time(system, context)
	}
}
