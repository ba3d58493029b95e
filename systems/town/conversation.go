package town

import (
	"strings"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/script"
	"threeroads/systems"
)

// Proceed is the buttons that go on to the next line, or take the choice pointed at.
const Proceed = command.Interact | command.Jump | command.Attack

func conversation(w *systems.World) *components.ConversationData {
	return components.Conversation.Get(w.ECS)
}

// Talking reports whether a dialogue is open.
func Talking(w *systems.World) bool { return conversation(w).Scene != 0 }

// Scene is the one that an open dialogue is in.
func Scene(w *systems.World) *script.Scene { return script.Shipped().Scenes[conversation(w).Scene-1] }

// Asking reports whether an open dialogue is at its last line, which any choices or wares go with.
func Asking(w *systems.World) bool {
	return conversation(w).Line == Scene(w).Lines()-1+strings.Count(plainWords(w), "\n")
}

// Speaker is the object that an open dialogue is with.
func Speaker(w *systems.World) *level.Object { return &w.Level.Objects[conversation(w).Object] }

func plainWords(w *systems.World) string {
	return strings.TrimSpace(Speaker(w).Properties[textProperty])
}

// Page is what an open dialogue shows of its speaker's own words, if it has any.
func Page(w *systems.World) (page string, plain bool) {
	words := plainWords(w)
	plain = words != ""
	for range conversation(w).Line + 1 {
		page, words, _ = strings.Cut(words, "\n")
	}
	return page, plain
}

// Journey is where the heroes have set out for: a road's world, [script.Finale], or "" while they are in town.
func Journey(w *systems.World) string {
	if scene := story(w).Journey; scene != 0 {
		return script.Shipped().Scenes[scene-1].Travel
	}
	return ""
}

// converse hands the heroes' presses to the dialogue, or opens one.
func converse(w *systems.World) {
	conversation(w).Age++
	for hero := range w.Actors(systems.Players) {
		pressed := hero.Player().Pressed
		if Talking(w) {
			if pressed != 0 {
				respond(hero, pressed)
				return
			}
		} else if pressed.Has(command.Interact | command.Jump) {
			if speaker, found := Near(hero); found {
				greet(hero, speaker)
				return
			}
		}
	}
}

func greet(hero, speaker systems.Actor) {
	way := speaker.Centre().Sub(hero.Centre()).Cardinal()
	hero.Face(way)
	if components.Roam.Has(hero.World.ECS, speaker.Entity) {
		speaker.Face(hero.Centre().Sub(speaker.Centre()).Cardinal())
	}
	play(hero, speaker, topicOf(speaker.Object()))
}

func respond(hero systems.Actor, pressed command.Command) {
	w := hero.World
	switch scene := Scene(w); {
	case Shopping(w):
		shop(hero, pressed)
	case Asking(w) && len(scene.Choices) > 0:
		choose(hero, pressed)
	case !pressed.Has(Proceed):
	case Asking(w):
		finish(hero, scene.Next)
	default:
		conversation(w).Line++
		conversation(w).Age = 0
		hero.Announce(components.Spoke)
	}
}

// play begins what a topic comes to. It takes effect at once, and any lines follow.
func play(hero, speaker systems.Actor, topic string) {
	w := hero.World
	index := script.Shipped().Find(topic, story(w).Flags)
	if index < 0 {
		return
	}
	scene := script.Shipped().Scenes[index]
	apply(hero, index)
	*conversation(w) = components.ConversationData{Scene: index + 1, Speaker: speaker.Entity, Object: objectIndex(speaker)}
	if scene.Lines() == 0 {
		finish(hero, "")
		return
	}
	if talker := components.Talker.Get(w.ECS, speaker.Entity); talker != nil && len(scene.Chatter) > 0 {
		conversation(w).Turn = talker.Talks
		talker.Talks++
	}
	if len(scene.Choices) > 0 && !Offered(w, scene.Choices[0]) {
		stepCursor(w, 1)
	}
	hero.Announce(components.Spoke)
}

// finish ends a scene, and goes on to a topic if one is named.
func finish(hero systems.Actor, next string) {
	w := hero.World
	ended, travels := *conversation(w), Scene(w).Travel != ""
	*conversation(w) = components.ConversationData{}
	switch {
	case travels:
		story(w).Journey, w.Run().Outcome = ended.Scene, components.Won
	case next != "" && w.ECS.Alive(ended.Speaker):
		play(hero, w.Actor(ended.Speaker), next)
	}
}

// apply carries out a scene's effects. Nobody dies in Teis.
func apply(hero systems.Actor, index int) {
	w, scene := hero.World, script.Shipped().Scenes[index]
	s := story(w)
	components.Performed.Publish(w.ECS, index)
	s.Flags = s.Flags.With(scene.Sets)
	if scene.Toast != "" {
		s.Toast, s.ToastAt = index+1, w.Run().Ticks
	}
	if w.Run().Coins = max(0, w.Run().Coins+scene.Coins); scene.Coins > 0 {
		hero.Announce(components.Rewarded)
	}
	switch health := hero.Health(); {
	case health == nil:
	case scene.Health > 0:
		hero.Heal(scene.Health)
		hero.Announce(components.Soothed)
	case scene.Health < 0:
		health.Now = max(1, health.Now+scene.Health)
		hero.Announce(components.Hurt)
	}
}
