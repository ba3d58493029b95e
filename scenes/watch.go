package scenes

import (
	"threeroads/internal/audio"
	"threeroads/internal/replay"
	"threeroads/scenes/reel"
	"threeroads/scenes/viewer"
)

// watched is the viewer, with the music of the level that it shows.
type watched struct {
	*viewer.Viewer
	film *reel.Reel
}

// Mood is the level's.
func (w watched) Mood() audio.Mood { return w.film.View.Mood() }

// Watch plays a replay back, and ends the game when the viewer is left.
func (a *App) Watch(recorded *replay.Replay) error { return a.watch(recorded, a.host.Quit) }

func (a *App) watch(recorded *replay.Replay, leave func()) error {
	film, err := reel.Open(a.host.Stage, recorded)
	if err != nil {
		return err
	}
	screen, err := viewer.New(viewer.Host{Kit: a.host.Kit, Hear: a.host.Hear, Leave: leave}, film)
	if err != nil {
		return err
	}
	a.host.Travel(watched{screen, film})
	return nil
}
