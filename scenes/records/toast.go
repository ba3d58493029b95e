package records

import (
	"image"

	"threeroads/internal/clock"
	"threeroads/internal/feat"
	"threeroads/internal/gfx"
	"threeroads/internal/ui"
)

const (
	// SoundEarned is from resources/sounds.
	SoundEarned = "achievement"

	toastTicks = 4 * clock.TicksPerSecond
	slideTicks = 14
)

// Toasts announces achievements one at a time, in the bottom right corner of any scene. The zero value is ready.
type Toasts struct {
	waiting []badge
	age     int // of the first
}

// Add queues an achievement that has just been earned.
func (t *Toasts) Add(kit *ui.Kit, earned *feat.Feat) error {
	next, err := newBadge(kit, earned)
	if err == nil {
		t.waiting = append(t.waiting, next)
	}
	return err
}

// Tick is called 60 times a second.
func (t *Toasts) Tick(kit *ui.Kit) {
	if len(t.waiting) == 0 {
		return
	}
	if t.age == 0 {
		kit.Play(SoundEarned)
	}
	if t.age++; t.age == toastTicks {
		t.waiting, t.age = t.waiting[1:], 0
	}
}

// Draw slides the first in from the side, above the prompts, and out again.
func (t *Toasts) Draw(kit *ui.Kit) {
	if len(t.waiting) == 0 {
		return
	}
	const edge, margin = 3, 8
	b, away := &t.waiting[0], slideTicks-min(t.age, toastTicks-t.age, slideTicks)
	caption, name := kit.Words.Text("achievements.earned"), kit.Words.Text(b.name)
	width := max(kit.Body.Width(caption), kit.Display.Width(name))
	panel := gfx.Box(0, 0, badgeSize+width+2*margin, badgeSize)
	travel := edge + panel.Dx()
	panel = panel.Add(image.Pt(gfx.Width-travel+travel*away*away/(slideTicks*slideTicks), gfx.Height-ui.PromptHeight-edge-badgeSize))
	kit.Canvas.Fill(panel.Inset(1), ui.Void) // a menu may lie beneath
	kit.Panel(panel)
	b.draw(kit, panel.Min, true)
	line := gfx.Box(panel.Min.X+badgeSize+margin-2, panel.Min.Y+badgeSize/2+1-kit.Body.Height-4, width, kit.Body.Height+2)
	kit.Label(kit.Body, caption, line, ui.Quiet())
	kit.Label(kit.Display, name, line.Add(image.Pt(0, kit.Body.Height+2)), ui.Gold())
}
