package title

import (
	"threeroads/internal/clock"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/ui"
	"threeroads/scenes/reel"
	"threeroads/scenes/scene"
)

const (
	// IdleTicks is how long the title waits for a touch before it plays a demo.
	IdleTicks = 20 * clock.TicksPerSecond
	// demoTicks is enough to show a level without giving its ending away.
	demoTicks = 20 * clock.TicksPerSecond
)

// idler counts how long the title has been left alone, and the demos that it has played.
type idler struct{ ticks, demos int }

func (i *idler) hear(in input.Frame) {
	if in.Touched || in.PointerMoved || in.Pressed != 0 {
		i.ticks = 0
	}
}

// tick starts a demo when one is due. Each is of the next world, and each round of them of the next levels.
func (i *idler) tick(h Host) {
	if i.ticks++; i.ticks < IdleTicks || !h.Window.Visible() {
		return
	}
	roads := h.Roads.Offered
	levels := roads[i.demos%len(roads)].Levels
	h.Check(showDemo(h.Host, levels[i.demos/len(roads)%len(levels)]))
	i.ticks, i.demos = 0, i.demos+1
}

// demo plays the start of a level's proof, in silence, and then returns to the scene that it came from.
type demo struct {
	host  *scene.Host
	from  scene.Scene
	level *level.Level
	reel  *reel.Reel
}

func showDemo(h *scene.Host, lvl *level.Level) error {
	proof, err := replay.Proof(lvl)
	if err != nil {
		return err
	}
	film, err := reel.Open(h.Stage, proof)
	if err != nil {
		return err
	}
	h.Travel(&demo{h, h.Showing(), lvl, film})
	return nil
}

func (d *demo) Name() string { return "demo.name" }

func (d *demo) Update(in input.Frame) {
	if in.Touched {
		d.host.Travel(d.from)
	}
}

func (d *demo) Tick() {
	if !d.reel.Step() || d.reel.Now() >= demoTicks {
		d.host.Travel(d.from)
	}
}

func (d *demo) Draw(fraction float64) {
	d.reel.Draw(fraction)
	d.drawCaption()
}

func (d *demo) drawCaption() {
	const blinkTicks = 40
	kit, bar := d.host.Kit, gfx.Box(0, gfx.Height-ui.PromptHeight, gfx.Width, ui.PromptHeight)
	kit.Canvas.Fill(bar, ui.Void.Alpha(0.72))
	bar.Min.X, bar.Max.X = 8, gfx.Width-8
	bar.Min.X = kit.Label(kit.Display, kit.Words.Text("demo.name"), bar, ui.Gold()).Max.X + 8
	bar.Min.X = kit.Label(kit.Display, kit.Words.Text(d.level.Name), bar, ui.Plain()).Max.X + 8
	kit.Label(kit.Display, kit.Words.Text("demo.press"), bar, ui.Emphasis(kit.Age/blinkTicks%2 == 0).Aligned(text.Right))
}
