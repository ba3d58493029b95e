package scenes

import "threeroads/internal/audio"

// menuMusic plays wherever nothing else is asked for.
const menuMusic = "title"

// musical is a scene with music of its own.
type musical interface{ Mood() audio.Mood }

// mood is what should be playing now. A level's music goes on, hushed, behind its menus.
func (a *App) mood() audio.Mood {
	if own, ok := a.host.Showing().(musical); ok {
		return own.Mood()
	}
	if a.playing() == nil {
		return audio.Mood{Music: menuMusic}
	}
	mood := a.playing().View.Mood()
	mood.Hushed = !a.host.Playing()
	return mood
}
