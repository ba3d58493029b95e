package ecs

// Schedule is an ordered list of systems. C is whatever they are handed: the
// world, with anything that they only read.
type Schedule[C any] []func(C)

// Run plays one tick: it drops the last tick's events, then runs each system.
// What a system spawns is seen by the queries of the next.
func (s Schedule[C]) Run(w *World, context C) {
	w.clearEvents()
	for _, system := range s {
		w.hold()
		system(context)
		w.release()
	}
}
