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
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/internal/story"
	"threeroads/resources"
)

// sceneKinds reads the source for every type that can be shown, so that a new screen cannot be left out.
func sceneKinds(t testing.TB) (kinds []string) {
	method := regexp.MustCompile(`(?m)^func \(\w+ \*?(\w+)\) (?:[nN]ame\(\) string|[uU]pdate\(\w+ input\.Frame\) \{)`)
	must(t, fs.WalkDir(os.DirFS("."), ".", func(path string, entry fs.DirEntry, err error) error {
		if path == "editor" || path == "view" {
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
	parts := []string{"paged", "idler", "sheet"} // of scenes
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
				if label := table + string(match[1]); s.config.Words.Has(label) && s.config.Words.Has(label+helpSuffix) {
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
	s.t.Helper()
	e := s.newExplorer(press, look)
	e.explore()
	s.endStory()
	e.explore()
	for _, kind := range sceneKinds(s.t) {
		if !e.kinds[kind] {
			s.t.Errorf("the screen %s was never reached", kind)
		}
	}
	for _, label := range optionLabels(s.t, s) {
		if !e.rows[label] {
			s.t.Errorf("the option %s was never reached", label)
		}
	}
	for _, field := range slices.Concat(reflect.VisibleFields(reflect.TypeFor[store.Settings]()), reflect.VisibleFields(reflect.TypeFor[input.Custom]())) {
		if !e.settings[field.Name] {
			s.t.Errorf("the setting %s was never changed", field.Name)
		}
	}
	s.t.Logf("%d screens of %d kinds, %d rows, %d settings", len(e.places), len(e.kinds), len(e.rows), len(e.settings))
}

func (s *session) endStory() {
	s.writeStory(story.New(), 1)
	s.showEnding()
}

// veteran has a run on a board, and a save long enough to take some frames to continue.
func veteran(t *testing.T) *session {
	seed := uint64(1)
	s := newSession(t, Config{Seed: &seed})
	s.addLosses(1)
	s.start(level.Platformer).tap(platform.KeySpace)
	for range 3 * catchUpTicks {
		s.tick()
	}
	s.closeLevel()
	s.config.Store.Flush()
	must(t, s.Title())
	return s
}

func (s *session) pressKeyFor(action input.Action) {
	control, _ := s.devices.FixedControl(input.Device{Scheme: input.Keyboard}, action)
	key, _ := control.Key()
	s.tap(cmp.Or(key, platform.KeyTab)) // the inventory's is not fixed
}

func TestTheKeyboardAloneReachesEveryScreenAndOptionAndEachFitsInEveryLanguage(t *testing.T) {
	s := veteran(t)
	s.frame(platform.Event{Kind: platform.EventPadAdded, Name: "A pad that lies untouched, and has a very long name"})
	expectEverythingReached(s, s.pressKeyFor, s.expectTextFits)
}

// expectTextFits draws the screen in each language, at each size.
func (s *session) expectTextFits() {
	words := s.config.Words
	for _, large := range []bool{true, false} {
		s.changeSettings(func(settings *store.Settings) { settings.LargeText = large })
		for _, code := range words.Codes() {
			if _, sized := s.scene.(*question); sized && code != "en" {
				continue // it measures its words as it opens
			}
			must(s.t, words.Use(code))
			s.ui.Overflow = ""
			if s.draw(); s.ui.Overflow != "" || len(words.Unknown()) > 0 {
				s.t.Errorf("%s in %s: %q does not fit, or there is no message for %q", s.window.title, code, s.ui.Overflow, words.Unknown())
			}
		}
	}
	must(s.t, words.Use("en"))
}
