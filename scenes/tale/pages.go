package tale

import (
	"errors"
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/view/dialogue"
)

// The march, in pixels and ticks.
const (
	marchY     = 204
	marchGap   = 30
	marchSpeed = 0.4
	marchTicks = 10 // for each frame
	nightfall  = 0.35
)

// pageSpec is a page as talesFile has it.
type pageSpec struct {
	Words, Picture string
	March          []string
	Back           bool // they march to the left
}

type page struct {
	pageSpec
	picture  *gfx.Sprite
	marchers []gfx.Animation
}

// Pages types out a few paragraphs. Confirm hurries one or turns to the next, and Back skips them all.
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
		next := page{pageSpec: spec}
		if spec.Picture != "" {
			problems = append(problems, t.stage.Sprites.Find(map[string]**gfx.Sprite{spec.Picture: &next.picture}))
		}
		for _, name := range spec.March {
			marcher, err := t.stage.Sprites.Animation(name)
			next.marchers, problems = append(next.marchers, marcher), append(problems, err)
		}
		p.left = append(p.left, next)
	}
	return p, errors.Join(problems...)
}

func skipPrompts() []ui.Prompt {
	return []ui.Prompt{ui.NewPrompt("story.next", input.Confirm), ui.NewPrompt("story.skip", input.Back)}
}

func (p *Pages) speech() dialogue.Speech {
	return dialogue.Speech{Words: p.kit.Words.Text(p.left[0].Words), Portrait: p.left[0].picture, Hurried: p.hurried}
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
func (p *Pages) Draw(fraction float64) {
	p.behind(fraction)
	if shown := &p.left[0]; len(shown.marchers) > 0 {
		p.kit.Dim(nightfall)
		p.drawMarch(shown, float64(p.kit.Age)+fraction)
	}
	if !p.box.Fits(p.speech()) {
		p.kit.Overflow = p.speech().Words
	}
	p.box.Draw(p.speech(), p.age, image.Pt(0, gfx.Height))
	p.kit.Footer(p.prompts)
}

func (p *Pages) drawMarch(shown *page, time float64) {
	gone := int(time * marchSpeed)
	for x := gone%marchGap - marchGap; x < gfx.Width+marchGap; x += marchGap {
		number := (gone - x) / marchGap
		feet := image.Pt(x, marchY)
		if shown.Back {
			feet.X = gfx.Width - x
		}
		frames := shown.marchers[gfx.Wrap(number, len(shown.marchers))]
		p.kit.Canvas.Stand(frames.Loop(p.kit.Age+gfx.Wrap(number, marchTicks)*marchTicks, marchTicks), feet, gfx.Style{Flip: shown.Back})
	}
}
