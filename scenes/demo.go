package scenes

import (
	"threeroads/internal/clock"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/ui"
	"threeroads/scenes/reel"
)

const (
	// idleTicks is how long the title waits for a touch before it plays a demo.
	idleTicks = 20 * clock.TicksPerSecond
	// demoTicks is enough to show a level without giving its ending away.
	demoTicks = 20 * clock.TicksPerSecond
)

// idler counts how long the title has been left alone, and the demos that it has played.
type idler struct{ ticks, demos int }

func (i *idler) update(in input.Frame) {
	if in.Touched || in.PointerMoved || in.Pressed != 0 {
		i.ticks = 0
	}
}

// tick starts a demo when one is due. Each is of the next world, and each round of them of the next levels.
func (i *idler) tick(a *App) {
	if i.ticks++; i.ticks < idleTicks || !a.window.Visible() {
		return
	}
	road := a.roads[i.demos%len(a.roads)]
	a.check(a.showDemo(road.levels[i.demos/len(a.roads)%len(road.levels)]))
	i.ticks, i.demos = 0, i.demos+1
}

// demo plays the start of a level's proof, in silence, and then returns to the scene that it came from.
type demo struct {
	app   *App
	from  scene
	level *level.Level
	reel  *reel.Reel
}

func (a *App) showDemo(lvl *level.Level) error {
	proof, err := replay.Proof(lvl)
	if err != nil {
		return err
	}
	film, err := reel.Open(a.stage, proof)
	if err != nil {
		return err
	}
	a.travel(&demo{a, a.scene, lvl, film})
	return nil
}

func (d *demo) name() string { return "demo.name" }

func (d *demo) update(in input.Frame) {
	if in.Touched {
		d.app.travel(d.from)
	}
}

func (d *demo) tick() {
	if !d.reel.Step() || d.reel.Now() >= demoTicks {
		d.app.travel(d.from)
	}
}

func (d *demo) draw(fraction float64) {
	d.reel.Draw(fraction)
	d.drawCaption()
}

func (d *demo) drawCaption() {
	const blinkTicks = 40
	kit, bar := d.app.ui, gfx.Box(0, gfx.Height-ui.PromptHeight, gfx.Width, ui.PromptHeight)
	kit.Canvas.Fill(bar, ui.Void.Alpha(0.72))
	bar.Min.X, bar.Max.X = 8, gfx.Width-8
	bar.Min.X = kit.Label(kit.Display, kit.Words.Text("demo.name"), bar, ui.Gold()).Max.X + 8
	bar.Min.X = kit.Label(kit.Display, kit.Words.Text(d.level.Name), bar, ui.Plain()).Max.X + 8
	kit.Label(kit.Display, kit.Words.Text("demo.press"), bar, ui.Emphasis(kit.Age/blinkTicks%2 == 0).Aligned(text.Right))
}
