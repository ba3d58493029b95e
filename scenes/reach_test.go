package scenes

import (
	"cmp"
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/input"
	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/resources"
	"threeroads/scenes/tale"
)

// sceneKinds reads the source for every type that can be shown, so that a new screen cannot be left out.
func sceneKinds(t testing.TB) (kinds []string) {
	method := regexp.MustCompile(`(?m)^func \(\w+ \*?(\w+)\) (?:Name\(\) string|Update\(\w+ input\.Frame\) \{)`)
	must(t, fs.WalkDir(os.DirFS("."), ".", func(path string, entry fs.DirEntry, err error) error {
		if path == "editor" || path == "view" || path == "scene" {
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range method.FindAllSubmatch(source, -1) {
			kinds = append(kinds, string(match[1]))
		}
		return err
	}))
	parts := []string{"sheet"} // of scenes
	return slices.DeleteFunc(slices.Compact(kinds), func(kind string) bool { return slices.Contains(parts, kind) })
}

// optionLabels is every option that has a line of help.
func optionLabels(t testing.TB, s *session) (labels []string) {
	files, err := fs.Glob(resources.Text, "text/en/*.toml")
	must(t, err)
	for _, file := range files {
		source, err := fs.ReadFile(resources.Text, file)
		must(t, err)
		for _, match := range regexp.MustCompile(`(?m)^(\w+)_help =`).FindAllSubmatch(source, -1) {
			for _, table := range []string{"options.", "options.hold.", "action."} {
				if label := table + string(match[1]); s.Words.Has(label) && s.Words.Has(label+"_help") {
					labels = append(labels, label)
				}
			}
		}
	}
	headings := []string{"options.pad", "options.listening"}
	return slices.DeleteFunc(labels, func(label string) bool { return slices.Contains(headings, label) })
}

// expectEverythingReached explores from the title, and then from the story's end.
func expectEverythingReached(s *session, press func(input.Action), look func()) {
	s.T.Helper()
	e := s.newExplorer(press, look)
	e.explore()
	s.endStory()
	e.explore()
	for _, kind := range sceneKinds(s.T) {
		if !e.kinds[kind] {
			s.T.Errorf("the screen %s was never reached", kind)
		}
	}
	for _, label := range optionLabels(s.T, s) {
		if !e.rows[label] {
			s.T.Errorf("the option %s was never reached", label)
		}
	}
	for _, field := range slices.Concat(reflect.VisibleFields(reflect.TypeFor[store.Settings]()), reflect.VisibleFields(reflect.TypeFor[input.Custom]())) {
		if !e.settings[field.Name] {
			s.T.Errorf("the setting %s was never changed", field.Name)
		}
	}
	s.T.Logf("%d screens of %d kinds, %d rows, %d settings", len(e.places), len(e.kinds), len(e.rows), len(e.settings))
}

func (s *session) endStory() {
	tale.Begin(s.Host)
	s.showEnding()
}

// veteran has a run on a board, and a save long enough to take some frames to continue.
func veteran(t *testing.T) *session {
	seed := uint64(1)
	s := newSession(t, Config{Seed: &seed})
	s.addLosses(1)
	s.leaveLongSave()
	return s
}

func (s *session) pressKeyFor(action input.Action) {
	control, _ := s.Devices.FixedControl(input.Device{Scheme: input.Keyboard}, action)
	key, _ := control.Key()
	s.Tap(cmp.Or(key, platform.KeyTab)) // the inventory's is not fixed
}

func TestTheKeyboardAloneReachesEveryScreenAndOptionAndEachCanBeReadInEveryLanguageAtEachSize(t *testing.T) {
	explore := func(r reading, look func()) {
		r.Frame(platform.Event{Kind: platform.EventPadAdded, Name: "A pad that lies untouched, and has a very long name"})
		expectEverythingReached(r.session, r.pressKeyFor, look)
	}
	usual := newReading(veteran(t), "en", false)
	explore(usual, usual.expectLegibleInEveryLanguage)
	for _, code := range usual.Words.Codes() {
		large := newReading(veteran(t), code, true)
		explore(large, large.expectLegible)
	}
}
