package play

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/ui"
	"threeroads/scenes/view/hud"
)

// Draw draws the world and its HUD.
func (p *Play) Draw(fraction float64) {
	if p.rewinding {
		fraction = 1 // between ticks, things would be drawn moving forwards
	}
	p.drawWorld(fraction)
	p.drawRewind()
	if prompts := p.View.Prompts(); prompts != nil {
		p.host.Kit.Footer(prompts)
	} else {
		p.hint.draw(p.host.Kit)
	}
}

func (p *Play) drawWorld(fraction float64) {
	p.View.Draw(fraction)
	p.host.Inspect(p)
	p.drawSpeedrun() // under whatever the world has to say
	p.View.DrawHUD()
	p.missions.Draw()
	p.drawDay()
}

func (p *Play) drawDay() {
	if kit := p.host.Kit; p.day.Date != "" {
		kit.Display.Draw(kit.Canvas, p.day.Date, image.Pt(gfx.Width-8, gfx.Height-ui.PromptHeight-12), hud.Gold().Aligned(text.Right))
	}
}
