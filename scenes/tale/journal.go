package tale

import (
	"fmt"
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/script"
	"threeroads/internal/story"
	"threeroads/internal/ui"
)

// The journal's measures, in pixels.
const (
	entryHeight = 18
	iconWidth   = 22
	journalDim  = 0.55
)

// entry is a line of the journal, in the player's language.
type entry struct {
	icon         *gfx.Sprite
	words, state string
	lit          bool // its icon is
	good         bool // its state is good news
}

// Journal says what to do next, and how the roads and the errands stand.
type Journal struct {
	*Teller
	task           string
	roads, errands []entry
	prompts        []ui.Prompt
	behind         func(fraction float64)
	done           func()
}

// Journal is drawn over a picture of the town, and calls done when it is closed.
func (t *Teller) Journal(progress *story.Progress, roads []story.Road, behind func(fraction float64), done func()) (*Journal, error) {
	s, flags, words := script.Shipped(), progress.Bits(), t.kit.Words
	var bell, note *gfx.Sprite
	if err := t.stage.Sprites.Find(map[string]**gfx.Sprite{"item_bell": &bell, "item_errand": &note}); err != nil {
		return nil, err
	}
	j := &Journal{Teller: t, behind: behind, done: done, prompts: []ui.Prompt{ui.BackPrompt()}}
	j.task = words.Text("journal.task." + s.Task(flags).Name)
	for _, road := range roads {
		e := entry{icon: bell, words: words.Text(fmt.Sprintf("world.%s.name", road.World)), state: words.Count("journal.left", len(progress.Ahead(road)))}
		if flags.Has(road.Bell) {
			e.state, e.lit, e.good = words.Text("journal.home"), true, true
		}
		j.roads = append(j.roads, e)
	}
	for _, errand := range s.Errands {
		e := entry{icon: note, words: words.Text("errand." + errand.Name), lit: flags.Has(errand.Asked), good: flags.Has(errand.Done)}
		switch {
		case flags.Has(errand.Paid):
			e.state = words.Text("journal.paid")
		case e.good:
			e.state = words.Text("journal.done")
		case e.lit:
			e.state = fmt.Sprintf("%d/%d", progress.Errands[errand.Name], errand.Goal)
		default:
			e.words = words.Text("journal.rumour." + errand.Name)
		}
		j.errands = append(j.errands, e)
	}
	return j, nil
}

// Name is a message for the window's title.
func (j *Journal) Name() string { return "journal.heading" }

// Tick does nothing: the town waits.
func (j *Journal) Tick() {}

// Update takes a frame's presses.
func (j *Journal) Update(in input.Frame) {
	if in.Pressed.Has(input.Back | input.Pause | input.Inventory | input.Confirm) {
		j.kit.Play(ui.SoundBack)
		j.done()
	}
}

// Draw covers the screen.
func (j *Journal) Draw(fraction float64) {
	kit, width := j.kit, min(j.kit.Widen(392), gfx.Width-28)
	room := gfx.Box((gfx.Width-width)/2, 31-j.kit.Body.Height, width, 192+2*j.kit.Body.Height)
	j.behind(fraction)
	kit.Dim(journalDim)
	kit.Panel(room.Inset(-10))
	row := gfx.Box(room.Min.X, room.Min.Y-2, room.Dx(), entryHeight)
	kit.Heading("journal.heading", row.Inset(-1), ui.Gold())
	task := gfx.Box(row.Min.X, row.Max.Y+2, row.Dx(), 2*kit.Body.LineHeight+2)
	kit.Paragraph(j.task, task)
	row = row.Add(image.Pt(0, task.Max.Y-row.Min.Y+2))
	for _, part := range [...][]entry{j.roads, j.errands} {
		kit.Rule(row)
		row = row.Add(image.Pt(0, 5))
		for _, e := range part {
			j.drawEntry(e, row)
			row = row.Add(image.Pt(0, entryHeight))
		}
		row = row.Add(image.Pt(0, 4))
	}
	kit.Footer(j.prompts)
}

func (j *Journal) drawEntry(e entry, row image.Rectangle) {
	kit, icon, words := j.kit, gfx.Style{Tint: ui.Quiet().Color, Fade: 0.65}, ui.Quiet()
	if e.lit {
		icon, words = gfx.Style{}, text.Style{Color: ui.Plain().Color}
	}
	kit.Canvas.Draw(e.icon, row.Min.Add(image.Pt(iconWidth-4, entryHeight).Sub(e.icon.Size).Div(2)), icon)
	state := kit.Label(kit.Body, e.state, row, text.Style{Color: ui.Emphasis(e.good).Lower, Align: text.Right})
	kit.Label(kit.Body, e.words, image.Rect(row.Min.X+iconWidth, row.Min.Y, state.Min.X-4, row.Max.Y), words)
}
