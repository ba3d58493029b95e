package nav

// Heap hands back values lowest priority first. It is container/heap without
// the allocation that an interface costs on every push.
type Heap[T any] struct{ entries []entry[T] }

type entry[T any] struct {
	priority int
	value    T
}

// Len counts the values.
func (h *Heap[T]) Len() int { return len(h.entries) }

// Push adds a value.
func (h *Heap[T]) Push(value T, priority int) {
	added := entry[T]{priority, value}
	h.entries = append(h.entries, added)
	at := len(h.entries) - 1
	for ; at > 0 && h.entries[(at-1)/2].priority > priority; at = (at - 1) / 2 {
		h.entries[at] = h.entries[(at-1)/2]
	}
	h.entries[at] = added
}

// Pop removes the value with the lowest priority.
func (h *Heap[T]) Pop() (value T, priority int) {
	end := len(h.entries) - 1
	top, last := h.entries[0], h.entries[end]
	at := 0
	for child := 1; child < end; at, child = child, 2*child+1 {
		if child+1 < end && h.entries[child+1].priority < h.entries[child].priority {
			child++
		}
		if h.entries[child].priority >= last.priority {
			break
		}
		h.entries[at] = h.entries[child]
	}
	h.entries[at] = last
	h.entries = h.entries[:end]
	return top.value, top.priority
}
