package scenes

import (
	"image"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

// The row of cards, in pixels.
const (
	cardsTop = 46
	cardGap  = 6
)

// worldMenu offers a card for each world, over a picture of the one selected.
type worldMenu struct {
	app     *App
	choice  ui.Choice
	prompts []ui.Prompt
}

func (a *App) showWorlds(selected *road) error {
	menu := &worldMenu{
		app:     a,
		choice:  ui.Choice{Across: true, Selected: slices.Index(a.roads, selected)},
		prompts: []ui.Prompt{ui.NewPrompt("prompt.choose", input.MenuLeft, input.MenuRight), confirmPrompt(), backPrompt()},
	}
	left := (gfx.Width - len(a.roads)*(cardWidth+cardGap) + cardGap) / 2
	for i, road := range a.roads {
		if err := a.loadCard(road); err != nil {
			return err
		}
		menu.choice.Boxes = append(menu.choice.Boxes, gfx.Box(left+i*(cardWidth+cardGap), cardsTop, cardWidth, cardHeight))
	}
	a.travel(menu)
	for _, road := range a.roads { // only now is the last level's score settled
		road.card.note = a.cardNote(road)
	}
	return nil
}

func (m *worldMenu) selected() *road { return m.app.roads[m.choice.Selected] }
func (m *worldMenu) name() string    { return "menu.worlds" }
func (m *worldMenu) tick()           { m.selected().card.tick() }

func (m *worldMenu) update(in input.Frame) {
	a := m.app
	switch {
	case in.Pressed.Has(input.Back):
		a.sound(ui.SoundBack)
		a.check(a.Title())
	case !m.choice.Update(in, a.sound):
	case len(m.selected().levels) == 1:
		a.offer(m.selected().levels[0])
	default:
		m.showLevels()
	}
}

func (m *worldMenu) draw(fraction float64) {
	kit := m.app.ui
	m.drawBehind(fraction)
	kit.Dim(dimming + 0.15)
	kit.Heading(m.name(), gfx.Box(0, 8, gfx.Width, 28), ui.Gold())
	for i, road := range m.app.roads {
		box, selected := m.choice.Boxes[i], i == m.choice.Selected
		if selected {
			box = box.Sub(image.Pt(0, 4))
		}
		road.drawCard(kit, box, selected)
	}
	kit.Paragraph(kit.Words.Text(m.selected().about), gfx.Box(60, cardsTop+cardHeight+10, gfx.Width-120, 36))
	kit.Footer(m.prompts)
}

func (m *worldMenu) drawBehind(fraction float64) {
	card := m.selected().card
	card.paint(fraction)
	m.app.stage.Canvas.DrawTarget(card.picture, gfx.Style{})
}
