package dungeon

import (
	"image"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/gfx"
	"threeroads/scenes/view"
	"threeroads/scenes/view/dialogue"
	"threeroads/systems"
)

const (
	overhead  = 26 // pixels from a hero's feet to what they hold or think
	prizeRise = 6
	clueTicks = 20
)

// DrawAir draws wards, the clue over a hero who could use something, and the prize that one holds up.
func (x *extras) DrawAir(f *view.Frame) {
	w, open := f.Game.World, components.Reading.Get(f.ECS())
	x.corner = f.Canvas.Corner
	x.drawWards(f)
	for hero := range w.Actors(systems.LivingPlayers) {
		above, near := f.Feet(hero.Entity).Sub(image.Pt(0, overhead)), components.Hero.Get(w.ECS, hero.Entity).Near
		switch {
		case open.Reader == hero.Entity && open.Prize != 0:
			if prize := x.items[w.Stats.Row(open.Prize).Name].Icon; prize != nil {
				f.Canvas.Stand(prize, above.Add(image.Pt(0, max(0, prizeRise-hero.Status().Age))), gfx.Style{})
			}
		case open.Reader != hero.Entity && components.Usable.Has(w.ECS, near):
			f.Canvas.Stand(x.clueFor(f, near).Loop(f.Ticks, clueTicks), above, gfx.Style{})
		}
	}
}

func (x *extras) clueFor(f *view.Frame, thing ecs.Entity) gfx.Animation {
	switch {
	case components.Holds.Has(f.ECS(), thing):
		return x.chestClue
	case components.Pushable.Has(f.ECS(), thing):
		return x.blockClue
	}
	return x.signClue
}

func (x *extras) drawDialogue(f *view.Frame) {
	w, open := f.Game.World, components.Reading.Get(f.ECS())
	if !w.ECS.Alive(open.Reader) {
		return
	}
	var speech dialogue.Speech
	if open.Prize != 0 {
		item := x.items[w.Stats.Row(open.Prize).Name]
		speech = dialogue.Speech{Heading: f.Words.Text(item.Name), Words: f.Words.Text(item.About), Portrait: item.Icon}
	} else {
		speech.Words = f.Words.Text(w.Actor(open.Subject).Object().Properties["text"])
	}
	x.box.Draw(speech, w.Actor(open.Reader).Status().Age, f.Feet(open.Reader).Sub(x.corner))
}
