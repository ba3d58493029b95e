package run

import (
	"net/url"
	"path"
	"slices"

	"threeroads/internal/daily"
	"threeroads/internal/level"
	"threeroads/internal/store"
	"threeroads/scenes/road"
)

// storySuffix ends the slots of the saves that belong to the story.
const storySuffix = "/story"

// Slot gives each level of a road a save of its own, so that playing one never loses the place in another.
func Slot(r *road.Road, lvl *level.Level, day daily.Day) string {
	slot := path.Join(string(lvl.World), url.PathEscape(lvl.ID))
	if day.Date != "" {
		slot += "/daily"
	}
	if r.IndexOf(lvl) < 0 {
		slot += "/own"
	}
	return slot
}

// StorySlot holds the story's place in a world.
func StorySlot(world level.World) string { return string(world) + storySuffix }

// SavesIn lists a slot's, newest first. There are several only if they were played apart.
func SavesIn(saved *store.Store, slot string) []store.Save {
	return slices.DeleteFunc(saved.Saves(), func(s store.Save) bool { return s.Slot != slot })
}

// DiscardStory discards the story's saves in some worlds.
func DiscardStory(saved *store.Store, worlds ...level.World) {
	for _, world := range worlds {
		for _, save := range SavesIn(saved, StorySlot(world)) {
			saved.Discard(save)
		}
	}
}
