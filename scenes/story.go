package scenes

import (
	"threeroads/internal/level"
	"threeroads/internal/story"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/run"
	"threeroads/scenes/scene"
	"threeroads/scenes/tale"
)

// newGame asks before it erases a story.
func (a *App) newGame() {
	if !tale.Begun(a.host) {
		a.beginStory()
		return
	}
	overlay.Ask(a.host, overlay.Question{Heading: "story.again", Words: "story.ask"},
		ui.Item{Label: "story.keep", Choose: a.resumeStory},
		ui.Item{Label: "story.forget", Choose: a.beginStory},
	)
}

func (a *App) beginStory() {
	run.DiscardStory(a.host.Store, level.AllWorlds()...)
	tale.Begin(a.host)
	a.tell(func(t *tale.Teller) (scene.Scene, error) { return t.Opening(a.resumeStory) })
}

// resumeStory goes to the part of town where the hero last was.
func (a *App) resumeStory() {
	a.goOn(func(progress *story.Progress) (*level.Level, error) {
		if lvl, err := a.roads.Street(progress.Map); err == nil {
			return lvl, nil
		}
		return a.roads.Street("") // it was a map that this version lacks
	})
}

// takeRoad goes to the next level of a road.
func (a *App) takeRoad(world level.World) {
	a.goOn(func(progress *story.Progress) (*level.Level, error) {
		return progress.Ahead(a.roads.StoryOf(world))[0], nil
	})
}

// goOn begins the story's next run.
func (a *App) goOn(choose func(*story.Progress) (*level.Level, error)) {
	if a.playing() != nil {
		a.playing().KeepStory()
	}
	progress := tale.Read(a.host)
	if progress == nil {
		return
	}
	lvl, err := choose(progress)
	if a.host.Check(err); err != nil {
		return
	}
	if a.host.Check(a.open(progress.Equip(a.newSetup(lvl)))); a.playing() != nil {
		a.playing().Bookmark()
	}
}

// finale follows the ringing of the three bells: the procession comes down, and winning its siege ends the story.
func (a *App) finale() {
	a.goOn(func(*story.Progress) (*level.Level, error) { return a.roads.Finale().Levels[0], nil })
}

func (a *App) showEnding() {
	a.host.CloseLevel()                                    // which adds its last ticks to the totals
	run.DiscardStory(a.host.Store, a.roads.Finale().World) // Continue leads back to the town, and not to the ending again
	progress := tale.Read(a.host)
	if progress == nil {
		a.goToTitle()
		return
	}
	progress.Finish()
	tale.Keep(a.host, progress)
	credits := func(t *tale.Teller) (scene.Scene, error) { return t.Credits(progress, a.goToTitle) }
	a.tell(func(t *tale.Teller) (scene.Scene, error) { return t.Ending(func() { a.tell(credits) }) })
}

// tell travels to one of the story's screens.
func (a *App) tell(screen func(*tale.Teller) (scene.Scene, error)) {
	teller, err := tale.NewTeller(a.host.Kit, a.host.Stage)
	if err != nil {
		a.host.Check(err)
		return
	}
	shown, err := screen(teller)
	if a.host.Check(err); err == nil {
		a.host.Travel(shown)
	}
}
