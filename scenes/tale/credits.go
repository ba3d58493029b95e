package tale

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/script"
	"threeroads/internal/story"
	"threeroads/internal/ui"
)

// The credits' measures, in pixels.
const (
	personHeight = 44
	portraitSlot = 32
	creditWidth  = 320
	totalsWidth  = 240
	rollSpeed    = 0.5 // a tick
	creditsDim   = 0.25
)

// creditSpec is a part of the credits as talesFile has it.
type creditSpec struct {
	Heading       string
	Lines, People []string
}

// credit is one row of the roll.
type credit struct {
	words    string // a message ID
	epilogue string // another, under a person's name
	top      int    // from the start of the roll
	heading  bool
	portrait *gfx.Sprite
}

// Credits rolls the credits, and comes to rest on a story's totals.
type Credits struct {
	*Teller
	rows    []credit
	length  int // ticks
	age     int
	totals  []string
	dialog  *ui.Dialog
	prompts []ui.Prompt
}

// Credits calls done when the player has read the totals.
func (t *Teller) Credits(progress *story.Progress, done func()) (*Credits, error) {
	c, top := &Credits{Teller: t, totals: t.totals(progress), prompts: skipPrompts()[1:]}, 0
	lineHeight := t.lineHeight()
	for _, part := range t.tales.Credits {
		c.rows, top = append(c.rows, credit{words: part.Heading, top: top, heading: true}), top+lineHeight+4
		for _, line := range part.Lines {
			c.rows, top = append(c.rows, credit{words: line, top: top}), top+lineHeight
		}
		for _, who := range part.People {
			portrait, err := t.stage.Sprites.Sprite("portrait_" + who)
			if err != nil {
				return nil, err
			}
			c.rows, top = append(c.rows, credit{words: "speaker." + who, epilogue: "story.epilogue." + who, top: top, portrait: portrait}), top+personHeight
		}
		top += 2 * lineHeight
	}
	c.length = int(float64(top+gfx.Height) / rollSpeed)
	c.dialog = ui.NewDialog(ui.Layout{Width: totalsWidth, Middle: (gfx.Height - ui.PromptHeight) / 2, Heading: "story.totals.heading", Room: len(c.totals)*lineHeight + 8},
		ui.Item{Label: "story.to_title", Choose: done})
	c.dialog.Back = done
	c.dialog.Prompts = []ui.Prompt{ui.ConfirmPrompt()}
	return c, t.tales.Sunrise.prepare(t.stage)
}

func (t *Teller) lineHeight() int { return t.kit.Body.LineHeight + 3 }

func (t *Teller) totals(progress *story.Progress) []string {
	words, totals, errands := t.kit.Words, progress.Totals, 0
	for _, errand := range script.Shipped().Errands {
		if progress.Bits().Has(errand.Done) {
			errands++
		}
	}
	return []string{
		words.With("story.totals.time", ui.FormatTime(totals.Ticks)),
		words.Count("story.totals.levels", totals.Levels),
		words.Count("story.totals.score", totals.Score),
		words.Count("story.totals.coins", totals.Coins),
		words.Count("story.totals.errands", errands),
		words.Count("story.totals.falls", totals.Defeats),
	}
}

// Name is a message for the window's title.
func (c *Credits) Name() string { return "story.credits.thanks" }

// Tick rolls.
func (c *Credits) Tick() { c.age = min(c.length, c.age+1) }

// Update takes a frame's presses. Confirm does not skip the roll, for it has just been turning pages.
func (c *Credits) Update(in input.Frame) {
	if c.age == c.length {
		c.dialog.Update(in, c.kit.Play)
	} else if in.Pressed.Has(input.Back) {
		c.age = c.length
	}
}

// Draw covers the screen.
func (c *Credits) Draw(fraction float64) {
	kit, lineHeight, width := c.kit, c.lineHeight(), c.kit.Widen(creditWidth)
	c.tales.Sunrise.draw(kit.Canvas, float64(kit.Age)+fraction)
	if c.age == c.length {
		kit.DrawDialog(c.dialog)
		for i, line := range c.totals {
			kit.Label(kit.Body, line, gfx.Box(c.dialog.Room.Min.X, c.dialog.Room.Min.Y+i*lineHeight, c.dialog.Room.Dx(), lineHeight), ui.Plain().Aligned(text.Centre))
		}
		return
	}
	kit.Dim(creditsDim)
	start := image.Pt((gfx.Width-width)/2, gfx.Height-int((float64(c.age)+fraction)*rollSpeed))
	for _, row := range c.rows {
		box, words := gfx.Box(start.X, start.Y+row.top, width, lineHeight), kit.Words.Text(row.words)
		switch {
		case row.heading:
			kit.Label(kit.Display, words, box, ui.Gold().Aligned(text.Centre))
		case row.portrait != nil:
			c.drawPerson(row, box)
		default:
			kit.Label(kit.Body, words, box, ui.Plain().Aligned(text.Centre))
		}
	}
	kit.Footer(c.prompts)
}

// drawPerson shows a portrait, a name, and what became of them.
func (c *Credits) drawPerson(row credit, box image.Rectangle) {
	kit, slot := c.kit, gfx.Box(box.Min.X, box.Min.Y, portraitSlot, portraitSlot)
	c.stage.HUD.Slot(slot, row.portrait)
	box.Min.X = slot.Max.X + 8
	kit.Label(kit.Display, kit.Words.Text(row.words), box, ui.Gold())
	kit.Label(kit.Body, kit.Words.Text(row.epilogue), box.Add(image.Pt(0, box.Dy())), ui.Plain())
}
