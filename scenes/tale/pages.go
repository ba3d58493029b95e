package tale

import (
	"errors"
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/view/dialogue"
)

// pageSpec is a page as talesFile has it.
type pageSpec struct{ Words, Picture string }

type page struct {
	pageSpec
	picture *gfx.Sprite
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

func (t *Teller) pages(name string, specs []pageSpec, done func()) (*Pages, error) {
	p := &Pages{Teller: t, name: name, done: done, prompts: skipPrompts()}
	var problems []error
	for _, spec := range specs {
		picture, err := t.stage.Sprites.Sprite(spec.Picture)
		p.left, problems = append(p.left, page{spec, picture}), append(problems, err)
	}
	return p, errors.Join(problems...)
}

func skipPrompts() []ui.Prompt {
	return []ui.Prompt{ui.NewPrompt("story.next", input.Confirm), ui.NewPrompt("story.skip", input.Back)}
}

func (p *Pages) speech() dialogue.Speech {
	return dialogue.Speech{Words: p.kit.Words.Text(p.left[0].Words), Hurried: p.hurried}
}

// Name is a message for the window's title.
func (p *Pages) Name() string { return p.name }

// Tick types.
func (p *Pages) Tick() { p.age++ }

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
func (p *Pages) Draw(float64) {
	p.kit.Dim(1)
	p.kit.Canvas.Draw(p.left[0].picture, image.Point{}, gfx.Style{})
	if !p.box.Fits(p.speech()) {
		p.kit.Overflow = p.speech().Words
	}
	p.box.Draw(p.speech(), p.age, image.Point{})
	p.kit.Footer(p.prompts)
}
