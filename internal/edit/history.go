package edit

import "slices"

// change does something to the map, or takes it back. It holds only what differs.
type change func(forward bool)

// step is what one press of undo takes back.
type step []change

func (s step) redo() {
	for _, c := range s {
		c(true)
	}
}

func (s step) undo() {
	for _, c := range slices.Backward(s) {
		c(false)
	}
}

// neverSaved stands for a saved state that no undoing or redoing leads to.
const neverSaved = -1

type history struct {
	steps   []step
	done    int // how many steps are in force; the rest can be redone
	saved   int // what done was at the last save
	pending step
}

// do makes a change that counts towards a revision.
func (h *history) do(revision *int, c change) {
	counted := func(forward bool) {
		c(forward)
		*revision++
	}
	counted(true)
	h.pending = append(h.pending, counted)
}

// assign changes part of the map's structure.
func assign[T any](d *Document, place *T, value T) {
	d.do(&d.Revision.Structure, func(bool) { *place, value = value, *place })
}

// Commit ends a step. One that changed nothing leaves no trace.
func (h *history) Commit() {
	if len(h.pending) == 0 {
		return
	}
	if h.saved > h.done {
		h.saved = neverSaved
	}
	h.steps = append(slices.Delete(h.steps, h.done, len(h.steps)), h.pending)
	h.done, h.pending = h.done+1, nil
}

// Rollback takes back all since the last Commit. A drag previews by rolling back and changing again.
func (h *history) Rollback() {
	h.pending.undo()
	h.pending = nil
}

// CanUndo reports whether there is a step to take back.
func (h *history) CanUndo() bool { return h.done > 0 || len(h.pending) > 0 }

// CanRedo reports whether there is a step to make again.
func (h *history) CanRedo() bool { return h.done < len(h.steps) && len(h.pending) == 0 }

// Undo takes the latest step back, if there is one.
func (h *history) Undo() {
	if h.Commit(); h.CanUndo() {
		h.done--
		h.steps[h.done].undo()
	}
}

// Redo makes the latest undone step again, if there is one.
func (h *history) Redo() {
	if h.CanRedo() {
		h.steps[h.done].redo()
		h.done++
	}
}

// Dirty reports whether the map has changed since it was saved. Undoing back to that point makes it clean.
func (h *history) Dirty() bool { return h.done != h.saved || len(h.pending) > 0 }

// MarkSaved notes that the map is on disk as it now stands.
func (h *history) MarkSaved() {
	h.Commit()
	h.saved = h.done
}

// MarkUnsaved notes that no state of the map is on disk, as when it has been recovered.
func (h *history) MarkUnsaved() { h.saved = neverSaved }
