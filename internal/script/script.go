// Package script reads the story as data: what is said in Teis and when, the
// shop's wares, the errands and the roads. docs/story.md describes the files.
package script

import (
	"fmt"
	"slices"

	"threeroads/internal/level"
)

// Finale is the one place to travel to that is not a road.
const Finale = "finale"

// Script is not changed once it is loaded.
type Script struct {
	Scenes  []*Scene // every topic's, together and in order
	Wares   []*Ware
	Errands []*Errand
	Roads   []*Road
	Tasks   []*Task

	flags []string // sorted: a flag's bit is its place here
}

// Scene is one thing that a topic may come to. Of a topic's scenes, the first
// whose condition holds is played.
type Scene struct {
	When string

	Set           []string // flags
	Coins, Health int      // given, or taken if negative
	Toast         string   // a line shown at the top of the screen
	Sound         string   // from resources/sounds

	Say     []string // lines, each WHO.NAME
	Chatter []string // after those, one of these: the next each time
	Choices []*Choice
	Shop    bool   // the wares are offered with the last line
	Next    string // the topic that follows
	Travel  string // a road's world, or Finale

	Topic     string    `toml:"-"`
	Condition Condition `toml:"-"`
	Sets      Flags     `toml:"-"`
}

// Lines counts the lines of one playing.
func (s *Scene) Lines() int { return len(s.Say) + min(1, len(s.Chatter)) }

// Line is one of them, on the given turn at the chatter.
func (s *Scene) Line(index, turn int) string {
	if index < len(s.Say) {
		return s.Say[index]
	}
	return s.Chatter[turn%len(s.Chatter)]
}

// Choice is an answer that the hero may give to a scene's last line.
type Choice struct {
	When, Say, Next string

	Condition Condition `toml:"-"`
}

// Find returns the place in Scenes of what a topic comes to under some flags, or -1.
func (s *Script) Find(topic string, flags Flags) int {
	return slices.IndexFunc(s.Scenes, func(scene *Scene) bool { return scene.Topic == topic && scene.Condition.Holds(flags) })
}

// CheckTopic reports a name that is not a topic's.
func (s *Script) CheckTopic(topic string) error {
	if !slices.ContainsFunc(s.Scenes, func(scene *Scene) bool { return scene.Topic == topic }) {
		return fmt.Errorf("the story has no topic %q", topic)
	}
	return nil
}

// Ware is something in the shop. Its flags are owns_NAME and uses_NAME.
type Ware struct {
	Name   string
	Price  int
	Outfit bool // only one is worn at a time

	Owned Flags `toml:"-"`
	Used  Flags `toml:"-"`
}

// Loadout names the wares that are in use.
func (s *Script) Loadout(flags Flags) (names []string) {
	for _, ware := range s.Wares {
		if flags.Has(ware.Used) {
			names = append(names, ware.Name)
		}
	}
	return names
}

// Errand counts moments in another world. Dialogue sets its flags NAME_asked and
// NAME_paid, and reaching the goal sets NAME_done.
type Errand struct {
	Name  string
	World level.World
	On    string   // the moment that it counts
	Kinds []string // whom that must happen to
	Goal  int
	Giver string // the class of whoever asks for it

	Asked Flags `toml:"-"`
	Done  Flags `toml:"-"`
	Paid  Flags `toml:"-"`
}

// Road is a world's levels in order, with a bell at the end. Its flag is bell_WORLD.
type Road struct {
	World  level.World
	Except []string // levels that are no part of it

	Bell Flags `toml:"-"`
	// Tally is bells_N for the Nth road in the list, and is set with the Nth bell, whichever that is.
	Tally Flags `toml:"-"`
}

// Bells counts those that are home.
func (s *Script) Bells(flags Flags) (home int) {
	for _, road := range s.Roads {
		if flags.Has(road.Bell) {
			home++
		}
	}
	return home
}

// Task is a step of the story, which the journal shows while it is the first whose condition holds.
type Task struct {
	Name, When string
	Seek       string   // the class of what is to be found, if anything
	Way        []string // the town's maps, from the first to the one that it is on

	Condition Condition `toml:"-"`
}

// Task returns what the story is waiting for. The last task has no condition.
func (s *Script) Task(flags Flags) *Task {
	return s.Tasks[slices.IndexFunc(s.Tasks, func(task *Task) bool { return task.Condition.Holds(flags) })]
}
