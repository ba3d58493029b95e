package view

import (
	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/systems"
)

// changeLevel loads the scenery of the level that the game is on, if it has
// moved to another.
func (v *View) changeLevel() {
	lvl := v.Game.World.Level
	if lvl == v.level {
		return
	}
	v.level, v.settings = lvl, nil
	for _, load := range [...]func() error{v.loadSettings, v.loadDecor} {
		// Only the game's own levels are led on to, and tests draw each of their looks.
		if err := load(); err != nil {
			panic("view: " + lvl.File + ": " + err.Error())
		}
	}
}

// drawPassage fades the level out as the run leaves it, and the next one in.
func (v *View) drawPassage() {
	passage, shown := components.Passage.Get(v.ECS()), systems.PassageTicks
	switch {
	case passage.Leaving:
		shown = *components.HitStop.Get(v.ECS())
	case passage.Passed > 0:
		shown = v.Ticks
	}
	if shown < systems.PassageTicks {
		v.Canvas.Fill(gfx.Screen(), gfx.RGB(0).Alpha(1-float64(shown)/systems.PassageTicks))
	}
}
