package scenes

import (
	"slices"
	"strings"

	"threeroads/internal/level"
	"threeroads/internal/story"
	"threeroads/internal/ui"
	"threeroads/scenes/tale"
)

const (
	// storyNote is the name under which a profile keeps its story.
	storyNote = "story"
	// storySlot ends the slots of the saves that belong to it.
	storySlot = "/story"
	// gameRank is what each new game adds to the note's rank, so that it outranks any step of the last.
	gameRank = 1_000_000
)

// newGame asks before it erases a story.
func (a *App) newGame() {
	if a.config.Store.Note(storyNote) == "" {
		a.beginStory()
		return
	}
	a.ask(question{heading: "story.again", words: "story.ask"},
		ui.Item{Label: "story.keep", Choose: a.resumeStory},
		ui.Item{Label: "story.forget", Choose: a.beginStory},
	)
}

func (a *App) beginStory() {
	for _, save := range a.config.Store.Saves() {
		if strings.HasSuffix(save.Slot, storySlot) {
			a.config.Store.Discard(save)
		}
	}
	a.writeStory(story.New(), 1)
	a.tell(func(t *tale.Teller) (page, error) { return t.Opening(a.resumeStory) })
}

// readStory returns the playing profile's. If it has none that can be read, the player is told, and it is nil.
func (a *App) readStory() *story.Progress {
	progress, err := story.Decode(a.config.Store.Note(storyNote))
	if err != nil {
		a.notices.add(notice{id: "story.unreadable"})
		a.log(err.Error())
		return nil
	}
	return progress
}

func (a *App) writeStory(progress *story.Progress, newGames int) {
	text, err := progress.Encode()
	a.check(err)
	games := a.config.Store.Most(storyNote)/gameRank + newGames
	a.config.Store.SetNote(storyNote, text, games*gameRank+progress.Steps())
}

// resumeStory goes to the part of town where the hero last was.
func (a *App) resumeStory() {
	a.goOn(func(progress *story.Progress) (*level.Level, error) {
		if lvl, err := a.townMap(progress.Map); err == nil {
			return lvl, nil
		}
		return a.townMap("") // it was a map that this version lacks
	})
}

// townMap keeps the last map that it read, since every return and restart asks for it again.
func (a *App) townMap(id string) (lvl *level.Level, err error) {
	if a.lastStreet == nil || a.lastStreetID != id {
		if lvl, err = level.Shipped(level.Town, id); err != nil {
			return nil, err
		}
		a.lastStreet, a.lastStreetID = lvl, id
	}
	return a.lastStreet, nil
}

// takeRoad goes to the next level of a road.
func (a *App) takeRoad(world level.World) {
	a.goOn(func(progress *story.Progress) (*level.Level, error) {
		return progress.Ahead(a.storyRoad(world))[0], nil
	})
}

// goOn begins the story's next run.
func (a *App) goOn(choose func(*story.Progress) (*level.Level, error)) {
	if a.play != nil {
		a.play.keepStory()
	}
	progress := a.readStory()
	if progress == nil {
		return
	}
	lvl, err := choose(progress)
	if a.check(err); err != nil {
		return
	}
	if a.check(a.open(progress.Equip(a.setupOf(lvl, a.seedFor(lvl))))); a.play != nil {
		a.play.autosave.played = true // Continue comes here from now on
		a.play.save()
	}
}

func (a *App) storyRoads() []story.Road {
	var shipped []*level.Level
	for _, road := range a.roads {
		shipped = append(shipped, road.levels...)
	}
	return story.Roads(shipped)
}

// storyRoad is zero for the town.
func (a *App) storyRoad(world level.World) story.Road {
	roads := a.storyRoads()
	if i := slices.IndexFunc(roads, func(road story.Road) bool { return road.World == world }); i >= 0 {
		return roads[i]
	}
	return story.Road{}
}

// finale follows the ringing of the three bells: the procession comes down, and winning its siege ends the story.
func (a *App) finale() {
	a.goOn(func(*story.Progress) (*level.Level, error) { return a.roadOf(level.Horde).levels[0], nil })
}

func (a *App) showEnding() {
	a.closeLevel() // which adds its last ticks to the totals
	for _, save := range a.savesIn(string(level.Horde) + storySlot) {
		a.config.Store.Discard(save) // Continue leads back to the town, and not to the ending again
	}
	progress := a.readStory()
	if progress == nil {
		a.check(a.Title())
		return
	}
	progress.Finish()
	a.writeStory(progress, 0)
	credits := func(t *tale.Teller) (page, error) { return t.Credits(progress, func() { a.check(a.Title()) }) }
	a.tell(func(t *tale.Teller) (page, error) { return t.Ending(func() { a.tell(credits) }) })
}

// tell travels to one of the story's screens, over the view of Teis.
func (a *App) tell(screen func(*tale.Teller) (page, error)) {
	err := a.loadTown()
	var shown page
	if err == nil {
		shown, err = a.taleOver(a.drawTown, screen)
	}
	if a.check(err); err == nil {
		a.travel(paged{shown})
	}
}

func (a *App) taleOver(behind func(float64), screen func(*tale.Teller) (page, error)) (page, error) {
	teller, err := tale.NewTeller(a.ui, a.stage, behind)
	if err != nil {
		return nil, err
	}
	return screen(teller)
}
