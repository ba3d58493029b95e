package mission_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/mission"
	"threeroads/internal/stats"
	"threeroads/internal/store"
)

var list = []stats.Mission{
	{Name: "jump", On: "vaulted", Goal: 2, Growth: 3},
	{Name: "coins", On: "picked_up", Kinds: []stats.Ref{{ID: 7}}, Goal: 5},
	{Name: "distance", On: "milestone", Each: 100, Goal: 500, OneRun: true},
	{Name: "duck", On: "ducked", Goal: 1},
}

func open(t *testing.T, log store.Missions) *mission.Tracker {
	tracker, err := mission.New(list, log)
	if err != nil {
		t.Fatal(err)
	}
	return tracker
}

func tick(tracker *mission.Tracker, event ecs.Event[components.Moment], kinds ...stats.ID) [mission.InHand]bool {
	w := ecs.NewWorld()
	for _, kind := range kinds {
		event.Publish(w, components.Moment{Kind: kind})
	}
	return tracker.Tick(w)
}

func TestAFinishedMissionIsReplacedAndComesRoundHarder(t *testing.T) {
	tracker := open(t, store.Missions{})
	if done := tick(tracker, components.Vaulted, 1, 1); done != [...]bool{true, false, false} || tracker.Log.Tasks[0].Name != "duck" {
		t.Fatalf("done %v, leaving %+v", done, tracker.Log)
	}
	tick(tracker, components.Ducked, 1)
	want := []store.Task{{Name: "jump", Goal: 5}, {Name: "coins", Goal: 5}, {Name: "distance", Goal: 500}}
	if !slices.Equal(tracker.Log.Tasks, want) || tracker.Log.Done != 2 {
		t.Fatalf("%+v", tracker.Log)
	}
	if tick(tracker, components.Vaulted, 1, 1, 1, 1, 1); tracker.Log.Tasks[0].Name != "duck" {
		t.Errorf("one that was in hand was dealt again: %+v", tracker.Log)
	}
}

func TestProgressOutlastsARunUnlessItMustBeMadeInOne(t *testing.T) {
	tracker := open(t, store.Missions{})
	tick(tracker, components.PickedUp, 7, 8, 7)
	tick(tracker, components.Milestone, 1)
	if tasks := tracker.Log.Tasks; tasks[1].Progress != 2 || tasks[2].Progress != 100 {
		t.Fatalf("%+v", tasks)
	}
	if tasks := open(t, tracker.Log).Log.Tasks; tasks[1].Progress != 2 || tasks[2].Progress != 0 {
		t.Errorf("in the next run: %+v", tasks)
	}
}

func TestASavedTaskThatNoLongerExistsIsReplaced(t *testing.T) {
	tracker := open(t, store.Missions{Dealt: 3, Tasks: []store.Task{{Name: "swim", Goal: 1}, {Name: "jump", Progress: 1, Goal: 2}}})
	want := []store.Task{{Name: "jump", Progress: 1, Goal: 2}, {Name: "duck", Goal: 1}, {Name: "coins", Goal: 5}}
	if !slices.Equal(tracker.Log.Tasks, want) {
		t.Errorf("%+v", tracker.Log)
	}
}

func TestAMissionThatCouldNeverBeDoneIsRefused(t *testing.T) {
	for _, bad := range []stats.Mission{{Name: "swim", On: "swam", Goal: 1}, {Name: "swim", On: "ducked"}, {On: "ducked", Goal: 1}, list[0]} {
		if _, err := mission.New(append(slices.Clone(list), bad), store.Missions{}); err == nil {
			t.Errorf("%+v was accepted", bad)
		}
	}
}
