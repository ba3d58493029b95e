package scenes

import (
	"threeroads/internal/audio"
	"threeroads/internal/replay"
	"threeroads/scenes/reel"
	"threeroads/scenes/view"
	"threeroads/scenes/viewer"
)

// watched is the viewer, with the music of the level that it shows.
type watched struct {
	paged
	film *reel.Reel
}

func (w watched) music() audio.Mood { return w.film.View.Mood() }

// Watch plays a replay back, and ends the game when the viewer is left.
func (a *App) Watch(recorded *replay.Replay) error { return a.watch(recorded, a.quit) }

func (a *App) watch(recorded *replay.Replay, leave func()) error {
	film, err := reel.Open(a.stage, recorded)
	if err != nil {
		return err
	}
	hear := func(cue view.Cue) { a.mixer.Play(cue.Sound, cue.Volume, cue.Pan) }
	screen, err := viewer.New(viewer.Host{Kit: a.ui, Hear: hear, Leave: leave}, film)
	if err != nil {
		return err
	}
	a.travel(watched{paged{screen}, film})
	return nil
}
