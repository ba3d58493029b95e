package systems

import "threeroads/internal/ecs"

// Unless returns systems that do nothing while the world waits, as it does for a dialogue box or a choice.
func Unless(waiting func(*World) bool, schedule ...func(*World)) ecs.Schedule[*World] {
	for i, system := range schedule {
		schedule[i] = func(w *World) {
			if !waiting(w) {
				w.Call(system)
			}
		}
	}
	return schedule
}
