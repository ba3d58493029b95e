package scenes

import (
	"threeroads/components"
	"threeroads/internal/level"
	"threeroads/internal/script"
	"threeroads/internal/ui"
	"threeroads/scenes/play"
	"threeroads/scenes/scene"
	"threeroads/scenes/tale"
	teis "threeroads/systems/town"
)

// soundBellHome is from resources/sounds.
const soundBellHome = "bell_home"

// setOut leaves town if a conversation has ended in a journey, and reports whether it has.
// Outside a story, the bus goes straight to a world's first level.
func (a *App) setOut(p *play.Play) bool {
	switch to := teis.Journey(p.Run.Game.World); {
	case to == "":
		return false
	case to == script.Finale:
		a.finale()
	case p.InStory():
		a.tell(func(t *tale.Teller) (scene.Scene, error) {
			return t.Ride(level.World(to), func() { a.takeRoad(level.World(to)) })
		})
	default:
		a.host.Check(a.Play(a.roads.StoryOf(level.World(to)).Levels[0]))
	}
	return true
}

// exit is the way out of a level: from a story's road to the town, from the town to the title, and else to the worlds.
func (a *App) exit(p *play.Play) ui.Item {
	switch {
	case a.origin.play == p && a.origin.browsed:
		return ui.Item{Label: "browser.heading", Choose: a.showBrowser}
	case p.Road.IsTown():
		return ui.Item{Label: "story.to_title", Choose: a.goToTitle}
	case a.wonABell(p):
		return ui.Item{Label: "story.with_bell", Choose: func() { a.bringBellHome(p) }}
	case p.InStory():
		return ui.Item{Label: "story.to_town", Choose: a.resumeStory}
	default:
		return ui.Item{Label: "pause.worlds", Choose: func() { a.host.Check(a.showWorlds(p.Road)) }}
	}
}

// onward is what follows a level that has been won, if anything does.
func (a *App) onward(p *play.Play) []ui.Item {
	world := p.Level().World
	switch next := p.Road.After(p.Level()); {
	case a.wonABell(p):
		return []ui.Item{a.exit(p)}
	case p.InStory():
		return []ui.Item{{Label: "results.next", Choose: func() { a.takeRoad(world) }}}
	case next != nil:
		return []ui.Item{{Label: "results.next", Choose: func() { a.offer(next) }}}
	}
	return nil
}

func (a *App) wonABell(p *play.Play) bool {
	return p.InStory() && !p.Road.IsTown() && p.Run.Game.Result().Outcome == components.Won && a.roads.StoryOf(p.Level().World).Ends(p.Level())
}

// bringBellHome shows the bell being hung, unless it was home before the run began.
func (a *App) bringBellHome(p *play.Play) {
	a.host.Sound(soundBellHome)
	before, err := script.Shipped().Flags(p.Run.Game.Setup.Flags...)
	if err != nil || before.Has(a.roads.StoryOf(p.Level().World).Bell) {
		a.resumeStory()
		return
	}
	a.tell(func(t *tale.Teller) (scene.Scene, error) {
		return t.Homecoming(script.Shipped().Bells(before), a.resumeStory)
	})
}
