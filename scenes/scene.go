package scenes

import "threeroads/internal/input"

// scene is one screen of the game.
type scene interface {
	// update takes a frame's presses.
	update(in input.Frame)
	// tick is called 60 times a second.
	tick()
	// draw covers the screen, at that fraction of the way from the last tick to the next.
	draw(fraction float64)
	// name is the ID of a message for the window's title, or empty.
	name() string
}

// show changes the scene at once, as when a menu opens over play.
func (a *App) show(next scene) {
	a.scene = next
	a.pace.paused = a.pace.paused && a.play != nil && next != scene(a.play)
	if next == scene(a.play) {
		a.devices.Play(string(a.play.level().World), a.play.seated)
	} else {
		a.devices.Menu()
	}
}

// travel closes any open level, and changes the scene behind a transition.
func (a *App) travel(next scene) {
	if a.scene != nil {
		a.transition.start(a.stage.Canvas, a.drawScene)
	}
	a.closeLevel()
	a.play, _ = next.(*play)
	a.show(next)
}

func (a *App) closeLevel() {
	if a.play != nil {
		a.play.settle()
		a.play = nil
	}
}

// caption is the messages in the window's title: the world being played, and the scene.
type caption struct{ language, world, scene string }

// retitle names the scene in the title bar, for task switchers and screen readers.
func (a *App) retitle() {
	words := a.config.Words
	now := caption{language: words.Code(), scene: a.scene.name()}
	if a.play != nil {
		now.world = a.play.road.name
	}
	if now == a.caption {
		return
	}
	a.caption = now
	title := words.Text("menu.game")
	for _, id := range []string{now.world, now.scene} {
		if id != "" {
			title += " - " + words.Text(id)
		}
	}
	a.window.SetTitle(title)
}
