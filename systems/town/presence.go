package town

import (
	"errors"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/script"
	"threeroads/systems"
)

// whenProperty is the condition under which an object is there.
const whenProperty = "when"

var placed = ecs.NewQuery(components.Origin)

func checkConditions(w *systems.World) error {
	var problems []error
	for i, object := range w.Level.Objects {
		if _, err := script.Shipped().Condition(object.Properties[whenProperty]); err != nil {
			problems = append(problems, w.ObjectError(i, err))
		}
	}
	return errors.Join(problems...)
}

// matchFlags waits for a conversation to end, so that nobody vanishes in mid-sentence.
func matchFlags(w *systems.World) {
	if s := story(w); s.Shown != s.Flags && !Talking(w) {
		showObjects(w)
	}
}

// showObjects places and removes objects until those that are there are those that the flags allow.
func showObjects(w *systems.World) {
	s := story(w)
	s.Shown = s.Flags
	there := make([]ecs.Entity, len(w.Level.Objects)+1)
	for e := range placed.Each(w.ECS) {
		there[*components.Origin.Get(w.ECS, e)] = e
	}
	for i := range w.Level.Objects {
		object, e := &w.Level.Objects[i], there[i+1]
		row := w.Stats.Find(object.Class)
		if row == nil {
			continue
		}
		// Neither this nor placing can fail: both were tried as the map was built.
		condition, _ := script.Shipped().Condition(object.Properties[whenProperty])
		taken := row.Behaviour == "find" && script.Shipped().Find(topicOf(object), s.Flags) < 0
		switch wanted := condition.Holds(s.Flags) && !taken; {
		case !wanted && w.ECS.Alive(e):
			w.ECS.Destroy(e)
		case wanted && !w.ECS.Alive(e) && condition != script.Condition{} && row.Behaviour != "pickup":
			_, _ = w.Place(row, i)
		}
	}
	systems.Block(w)
}
