package scenes

import (
	"threeroads/components"
	"threeroads/internal/level"
	"threeroads/internal/script"
	"threeroads/internal/story"
	"threeroads/internal/ui"
	"threeroads/scenes/tale"
	teis "threeroads/systems/town"
)

// The story's sounds, from resources/sounds.
const (
	soundErrand   = "mission"
	soundBellHome = "bell_home"
)

func (p *play) inTown() bool { return p.road == p.app.streets }

// joinStory makes a run count towards the profile's story, if it was begun from there.
func (p *play) joinStory() {
	if !story.Includes(p.run.game.Setup) || p.app.config.Store.Note(storyNote) == "" {
		return
	}
	if progress := p.app.readStory(); progress != nil {
		p.story = progress.Follow(p.run.game, p.app.storyRoad(p.level().World))
	}
}

// followStory comes after each step.
func (p *play) followStory() {
	if p.story == nil {
		return
	}
	news := p.story.Tick(p.run.game)
	if news.Changed {
		p.keepStory()
	}
	if news.ErrandDone {
		p.app.sound(soundErrand)
		p.app.notices.add(notice{id: "story.errand_done"})
	}
}

func (p *play) keepStory() {
	if p.story != nil {
		p.app.writeStory(p.story.Progress, 0)
	}
}

// setOut leaves town if a conversation has ended in a journey, and reports whether it has.
// Outside a story, the bus goes to a world's first level.
func (p *play) setOut() bool {
	switch a, to := p.app, teis.Journey(p.run.game.World); {
	case to == "":
		return false
	case to == script.Finale:
		a.finale()
	case p.story != nil:
		a.takeRoad(level.World(to))
	default:
		a.check(a.Play(a.storyRoad(level.World(to)).Levels[0]))
	}
	return true
}

// exit is the way out of a level: from a story's road to the town, from the town to the title, and else to the worlds.
func (p *play) exit() ui.Item {
	switch a := p.app; {
	case p.origin.browsed:
		return ui.Item{Label: "browser.heading", Choose: a.showBrowser}
	case p.inTown():
		return ui.Item{Label: "story.to_title", Choose: func() { a.check(a.Title()) }}
	case p.story != nil:
		return ui.Item{Label: "story.to_town", Choose: a.resumeStory}
	default:
		return ui.Item{Label: "pause.worlds", Choose: func() { a.check(a.showWorlds(p.road)) }}
	}
}

func (p *play) leave() { p.exit().Choose() }

// onward is what follows a level that has been won, if anything does.
func (p *play) onward() []ui.Item {
	a, world := p.app, p.level().World
	switch next := p.road.after(p.level()); {
	case p.story != nil && !p.inTown() && a.storyRoad(world).Ends(p.level()):
		return []ui.Item{{Label: "story.with_bell", Choose: a.bringBellHome}}
	case p.story != nil:
		return []ui.Item{{Label: "results.next", Choose: func() { a.takeRoad(world) }}}
	case next != nil:
		return []ui.Item{{Label: "results.next", Choose: func() { a.offer(next) }}}
	}
	return nil
}

func (a *App) bringBellHome() {
	a.sound(soundBellHome)
	a.resumeStory()
}

// showJournal reads the town's own flags, so that it works outside a story too.
func (p *play) showJournal() {
	a, progress, fraction := p.app, story.New(), p.app.clock.Fraction()
	if p.story != nil {
		progress = p.story.Progress
	}
	progress.Flags = script.Shipped().Names(components.Story.Get(p.run.game.World.ECS).Flags)
	journal, err := a.taleOver(func(float64) { p.view.Draw(fraction) }, func(t *tale.Teller) (page, error) {
		return t.Journal(progress, a.storyRoads(), func() { a.show(p) })
	})
	if a.check(err); err == nil {
		a.sound(soundPause)
		a.show(paged{journal})
	}
}
