package play

import (
	"threeroads/components"
	"threeroads/internal/script"
	"threeroads/internal/story"
	"threeroads/scenes/tale"
)

// soundErrand is from resources/sounds.
const soundErrand = "mission"

// InStory reports whether the run counts towards the profile's story.
func (p *Play) InStory() bool { return p.story != nil }

// joinStory makes a run count towards the profile's story, if it was begun from there.
func (p *Play) joinStory() {
	if !story.Includes(p.Run.Game.Setup) || !tale.Begun(p.host.Host) {
		return
	}
	if progress := tale.Read(p.host.Host); progress != nil {
		p.story = progress.Follow(p.Run.Game, p.host.Roads.StoryOf(p.Level().World))
	}
}

// followStory comes after each step.
func (p *Play) followStory() {
	if p.story == nil {
		return
	}
	news := p.story.Tick(p.Run.Game)
	if news.Changed {
		p.KeepStory()
	}
	if news.ErrandDone {
		p.host.Sound(soundErrand)
		p.host.Notices.Add("story.errand_done")
	}
}

// KeepStory stores the story as it stands, if the run is part of one.
func (p *Play) KeepStory() {
	if p.story != nil {
		tale.Keep(p.host.Host, p.story.Progress)
	}
}

// showJournal reads the town's own flags, so that it works outside a story too.
func (p *Play) showJournal() {
	h, progress, fraction := p.host, story.New(), p.host.Clock.Fraction()
	if p.story != nil {
		progress = p.story.Progress
	}
	progress.Flags = script.Shipped().Names(components.Story.Get(p.Run.Game.World.ECS).Flags)
	teller, err := tale.NewTeller(h.Kit, h.Stage)
	if h.Check(err); err != nil {
		return
	}
	journal, err := teller.Journal(progress, h.Roads.Story(), func(float64) { p.View.Draw(fraction) }, h.Return())
	if h.Check(err); err == nil {
		h.Sound(soundPause)
		h.Show(journal)
	}
}
