package tale

import (
	"errors"
	"image"

	"threeroads/internal/audio"
	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/view/dialogue"
)

const (
	fadeTicks     = 20  // that a page takes to come up from black
	pictureHeight = 200 // pixels
)

// page is a message under a picture, and what is heard meanwhile.
type page struct {
	picture
	Words           string
	Music, Ambience string
	Lasts           int // ticks after which the telling ends by itself; zero waits for a press
}

// Pages types out a few paragraphs, each under its picture. Confirm hurries one or turns to the next, and Back skips them all.
type Pages struct {
	*Teller
	name    string
	left    []page
	age     int
	hurried bool
	prompts []ui.Prompt
	done    func()
}

func (t *Teller) pages(name string, pages []page, done func()) (*Pages, error) {
	var problems []error
	for i := range pages {
		problems = append(problems, pages[i].prepare(t.stage))
	}
	return &Pages{Teller: t, name: name, left: pages, done: done, prompts: skipPrompts()}, errors.Join(problems...)
}

func skipPrompts() []ui.Prompt {
	return []ui.Prompt{ui.NewPrompt("story.next", input.Confirm), ui.NewPrompt("story.skip", input.Back)}
}

func (p *Pages) speech() dialogue.Speech {
	return dialogue.Speech{Words: p.kit.Words.Text(p.left[0].Words), Hurried: p.hurried}
}

// Name is a message for the window's title.
func (p *Pages) Name() string { return p.name }

// Mood is the open page's.
func (p *Pages) Mood() audio.Mood {
	return audio.Mood{Music: p.left[0].Music, Ambience: p.left[0].Ambience}
}

// Tick types.
func (p *Pages) Tick() {
	if p.age++; p.age == p.left[0].Lasts {
		p.done()
	}
}

// Update takes a frame's presses.
func (p *Pages) Update(in input.Frame) {
	switch confirmed := in.Pressed.Has(input.Confirm) || in.Clicked; {
	case confirmed && !p.speech().Typed(p.age):
		p.hurried = true
	case confirmed && len(p.left) > 1:
		p.kit.Play(ui.SoundMove)
		p.left, p.age, p.hurried = p.left[1:], 0, false
	case confirmed || in.Pressed.Has(input.Back):
		p.kit.Play(ui.SoundConfirm)
		p.done()
	}
}

// Draw covers the screen.
func (p *Pages) Draw(fraction float64) {
	c, shown := p.kit.Canvas, &p.left[0]
	shown.draw(c, float64(p.age)+fraction)
	c.Fill(image.Rect(0, pictureHeight, gfx.Width, gfx.Height), gfx.RGB(0x0d0b1a))
	if p.age < fadeTicks {
		p.kit.Dim(1 - float64(p.age)/fadeTicks)
	}
	if !p.box.Fits(p.speech()) {
		p.kit.Overflow = p.speech().Words
	}
	p.box.Draw(p.speech(), p.age, image.Point{})
	p.kit.Footer(p.prompts)
}
