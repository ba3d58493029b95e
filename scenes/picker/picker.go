// Package picker has the menus that choose a world, and then a level of it.
package picker

import (
	"image"
	"slices"
	"strconv"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/road"
	"threeroads/scenes/run"
	"threeroads/scenes/scene"
)

// The row of cards, in pixels.
const (
	cardsTop = 46
	cardGap  = 6
)

// Host is what the picker needs of the game round it.
type Host struct {
	*scene.Host
	Roads   []*road.Road
	Planner *run.Planner
	// Play and PlayDaily are given the level that was chosen.
	Play, PlayDaily func(*level.Level)
	Leave           func()
}

// Picker offers a card for each world, over a picture of the one selected.
type Picker struct {
	host    Host
	cards   []*card
	choice  ui.Choice
	prompts []ui.Prompt
}

// New loads a card for each road.
func New(host Host) (*Picker, error) {
	p := &Picker{
		host: host, choice: ui.Choice{Across: true},
		prompts: []ui.Prompt{ui.NewPrompt("prompt.choose", input.MenuLeft, input.MenuRight), ui.ConfirmPrompt(), ui.BackPrompt()},
	}
	left := (gfx.Width - len(host.Roads)*(cardWidth+cardGap) + cardGap) / 2
	for i, r := range host.Roads {
		c, err := loadCard(host.Stage, r)
		if err != nil {
			return nil, err
		}
		p.cards = append(p.cards, c)
		p.choice.Boxes = append(p.choice.Boxes, gfx.Box(left+i*(cardWidth+cardGap), cardsTop, cardWidth, cardHeight))
	}
	return p, nil
}

// Show travels to the cards, with one selected.
func (p *Picker) Show(selected *road.Road) {
	p.host.Travel(p)
	p.choice.Selected = slices.Index(p.host.Roads, selected)
	for _, c := range p.cards { // only now is the last level's score settled
		c.note = p.noteOn(c.road)
	}
}

func (p *Picker) noteOn(r *road.Road) string {
	if best := p.host.Planner.Best(r.Levels[0]); len(r.Levels) == 1 && best.Score > 0 {
		return p.host.Words.With("menu.best", strconv.Itoa(best.Score))
	}
	return p.host.Words.Count("menu.level_count", len(r.Levels))
}

func (p *Picker) selected() *card { return p.cards[p.choice.Selected] }

// Name is the message for the window's title.
func (p *Picker) Name() string { return "menu.worlds" }

// Tick runs the selected world.
func (p *Picker) Tick() {
	c := p.selected()
	if err := c.wake(p.host.Stage); err != nil {
		p.host.Check(err)
		return
	}
	c.show.tick()
}

// Rest lets go of the cards' worlds, which are as large as levels. Each keeps its picture, and runs again once selected.
func (p *Picker) Rest() {
	for _, c := range p.cards {
		c.show = nil
	}
}

// Update works the row of cards.
func (p *Picker) Update(in input.Frame) {
	h := p.host
	switch {
	case in.Pressed.Has(input.Back):
		h.Sound(ui.SoundBack)
		h.Leave()
	case !p.choice.Update(in, h.Sound):
	case len(p.selected().road.Levels) == 1:
		h.Play(p.selected().road.Levels[0])
	default:
		p.ShowLevels()
	}
}

// Draw draws the cards.
func (p *Picker) Draw(fraction float64) {
	kit := p.host.Kit
	p.DrawBehind(fraction)
	kit.Dim(overlay.Dimming + 0.15)
	kit.Heading(p.Name(), gfx.Box(0, 8, gfx.Width, 28), ui.Gold())
	for i, c := range p.cards {
		box, selected := p.choice.Boxes[i], i == p.choice.Selected
		if selected {
			box = box.Sub(image.Pt(0, 4))
		}
		c.draw(kit, box, selected)
	}
	width := kit.Widen(360)
	kit.Paragraph(kit.Words.Text(p.selected().road.About), gfx.Box((gfx.Width-width)/2, cardsTop+cardHeight+10, width, 36))
	kit.Footer(p.prompts)
}

// DrawBehind fills the screen with the selected world.
func (p *Picker) DrawBehind(fraction float64) {
	c := p.selected()
	c.paint(fraction)
	p.host.Stage.Canvas.DrawTarget(c.picture, gfx.Style{})
}
