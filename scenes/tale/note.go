package tale

import (
	"threeroads/internal/story"
	"threeroads/scenes/scene"
)

const (
	// Note is the name under which a profile keeps its story.
	Note = "story"
	// gameRank is what each new game adds to the note's rank, so that it outranks any step of the last.
	gameRank = 1_000_000
)

// Begun reports whether the playing profile has a story.
func Begun(h *scene.Host) bool { return h.Store.Note(Note) != "" }

// Read returns the playing profile's story. If it has none that can be read, the player is told, and it is nil.
func Read(h *scene.Host) *story.Progress {
	progress, err := story.Decode(h.Store.Note(Note))
	if err != nil {
		h.Notices.Add("story.unreadable")
		h.Notices.Log(err.Error())
		return nil
	}
	return progress
}

// Keep stores a story's progress.
func Keep(h *scene.Host, progress *story.Progress) { write(h, progress, 0) }

// Begin replaces the profile's story with a new one.
func Begin(h *scene.Host) { write(h, story.New(), 1) }

func write(h *scene.Host, progress *story.Progress, newGames int) {
	text, err := progress.Encode()
	h.Check(err)
	games := h.Store.Most(Note)/gameRank + newGames
	h.Store.SetNote(Note, text, games*gameRank+progress.Steps())
}
