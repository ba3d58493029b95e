package script

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"
)

func load(talk string) (*Script, error) {
	return Load(fstest.MapFS{plotFile: {Data: []byte(`road = [{ world = "runner" }]`)}, "story/talk/a.toml": {Data: []byte(talk)}})
}

func TestTheFirstSceneWhoseConditionHoldsIsPlayed(t *testing.T) {
	s, err := load(`cat = [{ when = "fed !bells_1", say = ["purr"] }, { when = "!fed", set = ["fed"], say = ["miaow"] }]`)
	if err != nil {
		t.Fatal(err)
	}
	for set, want := range map[string]int{"": 1, "fed": 0, "fed bells_1": -1} {
		if flags, err := s.Flags(strings.Fields(set)...); err != nil || s.Find("cat", flags) != want {
			t.Errorf("under %q: scene %d, want %d (%v)", set, s.Find("cat", flags), want, err)
		}
	}
}

func TestAMistakeInTheScriptIsNamed(t *testing.T) {
	for talk, want := range map[string]string{
		`cat = [{ when = "fed" }]`:                                  `topic cat: the story has no flag "fed"`,
		`cat = [{ say = ["a"], next = "dog" }]`:                     `no topic "dog"`,
		`cat = [{ say = ["a"], choices = [{ next = "dog" }] }]`:     `no topic "dog"`,
		`cat = [{ say = ["a"], choices = [{ when = "bells_1" }] }]`: "must have no condition",
		`cat = [{ shop = true }]`:                                   "need a line",
		`cat = [{ travel = "madrid" }]`:                             `no road "madrid"`,
		`cat = [{ says = ["a"] }]`:                                  `unknown key "cat.says"`,
	} {
		if _, err := load(talk); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", talk, err, want)
		}
	}
}

func TestFlagsSurviveBeingSavedByName(t *testing.T) {
	s := Shipped()
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfDistinct(rapid.SampledFrom(s.flags), rapid.ID).Draw(t, "names")
		flags, err := s.Flags(names...)
		if slices.Sort(names); err != nil || !slices.Equal(s.Names(flags), names) {
			t.Fatalf("%q came back as %q (%v)", names, s.Names(flags), err)
		}
	})
}

func TestTheJournalAlwaysHasATask(t *testing.T) {
	if tasks := Shipped().Tasks; tasks[len(tasks)-1].When != "" {
		t.Error("the last task has a condition")
	}
}
