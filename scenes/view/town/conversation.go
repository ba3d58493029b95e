package town

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/scenes/view"
	"threeroads/scenes/view/dialogue"
	"threeroads/systems"
	"threeroads/systems/town"
)

// typing is the view's half of a conversation. How long a line takes depends on
// the language, so the rules know nothing of it.
type typing struct {
	hurried bool
	kept    command.Set // buttons that hurried a line, and are still down
}

// Intercept spends on hurrying the press that comes while a line is being typed.
func (x *extras) Intercept(f *view.Frame, commands command.Set) command.Set {
	w := f.Game.World
	busy := town.Talking(w) && !town.Shopping(w) && !x.speech(f).Typed(components.Conversation.Get(w.ECS).Age)
	for hero := range w.Actors(systems.Players) {
		player := hero.Player()
		held, kept := &commands[player.Number], &x.typing.kept[player.Number]
		*kept &= *held
		if pressed := *held & town.Proceed &^ player.Held &^ *kept; busy && pressed != 0 {
			x.typing.hurried, *kept = true, *kept|pressed
		}
		*held &^= *kept
	}
	return commands
}

func (x *extras) speech(f *view.Frame) dialogue.Speech {
	w := f.Game.World
	open, scene := components.Conversation.Get(w.ECS), town.Scene(w)
	var said line
	if page, plain := town.Page(w); plain {
		said = line{who: town.Speaker(w).Class, words: page}
	} else {
		said = x.lines[scene.Line(open.Line, open.Turn)]
	}
	speech := dialogue.Speech{Words: f.Words.Text(said.words), Portrait: x.portraits[said.who], Hurried: x.typing.hurried}
	if said.speaker != "" {
		speech.Heading = f.Words.Text(said.speaker)
	}
	x.choices = x.choices[:0]
	for i, choice := range scene.Choices {
		if i == open.Cursor {
			speech.Chosen = len(x.choices)
		}
		if town.Asking(w) && town.Offered(w, choice) {
			x.choices = append(x.choices, f.Words.Text(x.lines[choice.Say].words))
		}
	}
	speech.Choices = x.choices
	return speech
}

func (x *extras) drawDialogue(f *view.Frame) {
	x.box.Draw(x.speech(f), components.Conversation.Get(f.ECS()).Age, x.heroOnScreen(f))
}
