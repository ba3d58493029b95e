package script

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"threeroads/internal/datafile"
	"threeroads/resources"
)

const (
	plotFile  = "story/plot.toml"
	talkFiles = "story/talk/*.toml"
)

// Shipped returns the game's own script, which is part of its rules. A test loads it.
var Shipped = sync.OnceValue(func() *Script {
	s, err := Load(resources.Story)
	if err != nil {
		panic(err)
	}
	return s
})

// Load reads a script, and checks every name in it.
func Load(files fs.FS) (*Script, error) {
	var plot struct {
		Flags  []string
		Ware   []*Ware
		Errand []*Errand
		Road   []*Road
		Task   []*Task
	}
	if err := datafile.Read(files, plotFile, &plot); err != nil {
		return nil, err
	}
	topics, err := datafile.ReadTables(files, talkFiles, func(*[]*Scene) error { return nil })
	if err != nil {
		return nil, err
	}
	s := &Script{Wares: plot.Ware, Errands: plot.Errand, Roads: plot.Road, Tasks: plot.Task, flags: plot.Flags}
	for _, topic := range slices.Sorted(maps.Keys(topics)) {
		for _, scene := range *topics[topic] {
			scene.Topic, s.Scenes = topic, append(s.Scenes, scene)
		}
	}
	if err := s.numberFlags(); err != nil {
		return nil, err
	}
	return s, s.link()
}

// numberFlags gives a bit to every flag that something sets.
func (s *Script) numberFlags() error {
	wanted := map[*Flags][]string{}
	for _, scene := range s.Scenes {
		wanted[&scene.Sets] = scene.Set
	}
	for _, ware := range s.Wares {
		wanted[&ware.Owned], wanted[&ware.Used] = []string{"owns_" + ware.Name}, []string{"uses_" + ware.Name}
	}
	for _, e := range s.Errands {
		wanted[&e.Asked], wanted[&e.Done], wanted[&e.Paid] = []string{e.Name + "_asked"}, []string{e.Name + "_done"}, []string{e.Name + "_paid"}
	}
	for i, road := range s.Roads {
		wanted[&road.Bell], wanted[&road.Tally] = []string{"bell_" + string(road.World)}, []string{fmt.Sprintf("bells_%d", i+1)}
	}
	s.flags = append(s.flags, slices.Concat(slices.Collect(maps.Values(wanted))...)...)
	slices.Sort(s.flags)
	if s.flags = slices.Compact(s.flags); len(s.flags) > maxFlags {
		return fmt.Errorf("the story has %d flags, and may have %d", len(s.flags), maxFlags)
	}
	for flags, names := range wanted {
		*flags, _ = s.Flags(names...) // all were numbered above
	}
	return nil
}

func (s *Script) link() error {
	var problems []error
	for _, scene := range s.Scenes {
		if err := s.linkScene(scene); err != nil {
			problems = append(problems, fmt.Errorf("topic %s: %w", scene.Topic, err))
		}
	}
	for _, task := range s.Tasks {
		var err error
		if task.Condition, err = s.Condition(task.When); err != nil {
			problems = append(problems, fmt.Errorf("%s: task %s: %w", plotFile, task.Name, err))
		}
	}
	return errors.Join(problems...)
}

func (s *Script) linkScene(scene *Scene) (err error) {
	if scene.Condition, err = s.Condition(scene.When); err != nil {
		return err
	}
	for _, choice := range scene.Choices {
		if choice.Condition, err = s.Condition(choice.When); err != nil {
			return err
		}
		if err := s.checkNext(choice.Next); err != nil {
			return err
		}
	}
	isRoad := func(road *Road) bool { return string(road.World) == scene.Travel }
	isSure := func(choice *Choice) bool { return choice.When == "" }
	switch {
	case scene.Lines() == 0 && (scene.Shop || scene.Next != "" || len(scene.Choices) > 0):
		return errors.New("choices, the shop and a next topic each need a line to follow")
	case len(scene.Choices) > 0 && !slices.ContainsFunc(scene.Choices, isSure):
		return errors.New("one of its choices must have no condition")
	case scene.Travel != "" && scene.Travel != Finale && !slices.ContainsFunc(s.Roads, isRoad):
		return fmt.Errorf("there is no road %q to travel", scene.Travel)
	}
	return s.checkNext(scene.Next)
}

func (s *Script) checkNext(topic string) error {
	if topic == "" {
		return nil
	}
	return s.CheckTopic(topic)
}
