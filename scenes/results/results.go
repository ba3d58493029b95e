// Package results says how a run went.
package results

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/scene"
)

// DeafTicks is how long the results ignore the buttons that play shares with menus: one may be a jump that came too late.
const DeafTicks = 20

// Report is what the results say and offer.
type Report struct {
	Heading string // a message ID
	Level   string // its name, likewise
	Grim    bool
	Figures []Figure
	Items   []ui.Item
	Exit    ui.Item // what backing out does
	// Calm is set if the player has let go of the buttons already, and so means the next press.
	Calm bool
}

// Results is the screen. The world goes on behind it.
type Results struct {
	*overlay.Overlay
	Figures []Figure
	level   string
	kit     *ui.Kit
	step    func()
	age     int
}

// New makes it over a world, which it draws with behind and moves on with step.
func New(host *scene.Host, report Report, behind func(fraction float64), step func()) *Results {
	r := &Results{Figures: report.Figures, level: report.Level, kit: host.Kit, step: step}
	if report.Calm {
		r.age = DeafTicks
	}
	layout := ui.Layout{Width: 228, Heading: report.Heading, Room: (1+len(r.Figures))*figureHeight(host.Kit) + 10, Aside: true}
	r.Overlay = overlay.New(host, behind, report.Exit.Choose, layout, report.Items...)
	r.Dialog().Grim = report.Grim
	r.Dialog().Prompts = []ui.Prompt{ui.ConfirmPrompt(), ui.RestartPrompt(), ui.NewPrompt(report.Exit.Label, input.Back)}
	return r
}

// Tick moves the world on.
func (r *Results) Tick() {
	r.age++
	r.step()
}

// Update works the menu, once it is listening.
func (r *Results) Update(in input.Frame) {
	if r.age < DeafTicks && in.Pressed.Has(input.Confirm|input.Back) && !in.Pressed.Has(input.Pause) {
		return
	}
	r.Overlay.Update(in)
}

// Draw names the level, and lists the figures over the menu.
func (r *Results) Draw(fraction float64) {
	r.Overlay.Draw(fraction)
	kit, room := r.kit, r.Dialog().Room
	row := gfx.Box(room.Min.X+8, room.Min.Y, room.Dx()-16, figureHeight(kit))
	kit.Label(kit.Body, kit.Words.Text(r.level), row, text.Style{Color: ui.Gold().Lower, Align: text.Centre})
	row = row.Add(image.Pt(0, row.Dy()))
	for _, figure := range r.Figures {
		label := kit.Label(kit.Body, kit.Words.Text(figure.Label), row, ui.Quiet())
		value := kit.Label(kit.Display, figure.Value, row, ui.Emphasis(figure.Bettered).Aligned(text.Right))
		if figure.Bettered {
			beside := image.Rect(label.Max.X+4, row.Min.Y, value.Min.X-6, row.Max.Y)
			kit.Label(kit.Body, kit.Words.Text("results.new_best"), beside, text.Style{Color: ui.Gold().Lower, Align: text.Right})
		}
		row = row.Add(image.Pt(0, row.Dy()))
	}
	if !kit.Body.Large() { // the menu is under the figures
		kit.Rule(row.Add(image.Pt(0, 4)))
	}
}

func figureHeight(kit *ui.Kit) int { return kit.Body.LineHeight + 1 }
