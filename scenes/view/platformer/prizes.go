package platformer

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/scenes/view"
)

// RelicsWidth is the room that a level's three relics take, in pixels.
const RelicsWidth = 3 * relicPitch

const relicPitch = 15

// Prizes draws relics and medals, in the HUD and in menus.
type Prizes struct {
	stage                *view.Stage
	relics               [3]*gfx.Sprite // in the order of their numbers
	empty                *gfx.Sprite
	gold, silver, bronze *gfx.Sprite
}

// NewPrizes finds the sprites.
func NewPrizes(stage *view.Stage) (*Prizes, error) {
	p := &Prizes{stage: stage}
	return p, stage.Sprites.Find(map[string]**gfx.Sprite{
		"relic_chalice_0": &p.relics[0], "relic_cross_0": &p.relics[1], "relic_casket_0": &p.relics[2], "relic_empty": &p.empty,
		"medal_gold": &p.gold, "medal_silver": &p.silver, "medal_bronze": &p.bronze,
	})
}

// DrawRelics draws three places from their top left, with the relic in each whose bit is set.
func (p *Prizes) DrawRelics(at image.Point, found uint8) {
	for i, sprite := range p.relics {
		if found&(1<<i) == 0 {
			sprite = p.empty
		}
		feet := at.Add(image.Pt(i*relicPitch+p.empty.Size.X/2, p.empty.Size.Y))
		p.stage.HUD.Icon(sprite, gfx.Standing(feet, sprite.Size).Min)
	}
}

// DrawMedal stands a medal on a point, with as much of its ribbon as fits in a height.
func (p *Prizes) DrawMedal(name string, feet image.Point, height int, style gfx.Style) {
	sprite := p.bronze
	switch name {
	case "gold":
		sprite = p.gold
	case "silver":
		sprite = p.silver
	}
	part := sprite.Part(image.Rectangle{Min: image.Pt(0, max(0, sprite.Size.Y-height)), Max: sprite.Size})
	p.stage.Canvas.Stand(&part, feet, style)
}
