package scenes

import (
	"strings"
	"testing"
	"time"

	"threeroads/internal/store"
	"threeroads/scenes/view/viewtest"
)

// reading is a session in one language and at one size of text, whose screens are proofread.
type reading struct {
	*session
	reader *viewtest.Proofreader
}

// newReading draws only to proofread.
func newReading(s *session, language string, large bool) reading {
	s.RunFrame = func() { s.update(time.Second/60 + 1) }
	s.ChangeSettings(func(settings *store.Settings) { settings.Language, settings.LargeText = language, large })
	must(s.T, s.Words.Use(language))
	return reading{s, viewtest.NewProofreader(s.T)}
}

// expectLegibleInEveryLanguage leaves a question in English, since it measures its words as it opens.
func (r reading) expectLegibleInEveryLanguage() {
	for _, code := range r.Words.Codes() {
		if code == "en" || kindOf(r.Showing()) != "asking" {
			must(r.T, r.Words.Use(code))
			r.expectLegible()
		}
	}
	must(r.T, r.Words.Use("en"))
}

// expectLegible draws the scene, and fails on text that is missing, clipped, covered or smaller than was asked for.
func (r reading) expectLegible() {
	r.T.Helper()
	r.Stage.Canvas.Flush()
	r.reader.Reset()
	r.Kit.Overflow, r.Window.OnDraw = "", r.reader.See
	r.Showing().Draw(1)
	r.Stage.Canvas.Flush()
	r.Window.OnDraw = nil
	fault, large := r.reader.Fault(), r.Kit.Body.Large()
	switch small := strings.Trim(r.reader.Small(), "12"); { // but for the players' badges
	case r.Kit.Overflow != "":
		fault = r.Kit.Overflow + " does not fit"
	case len(r.Words.Unknown()) > 0:
		fault = "no message for " + r.Words.Unknown()[0]
	case large && small != "":
		fault = small + " is small"
	}
	if fault != "" {
		r.T.Errorf("%s %s in %s (large: %v): %s", r.haunt(), r.Showing().Name(), r.Words.Code(), large, fault)
	}
}

func TestPlayCanBeReadInEveryLanguageAtEachSize(t *testing.T) {
	s := newSession(t, Config{Seed: new(uint64(1))})
	r, ways := newReading(s, "en", false), s.haunts(func(n int) int { return n - 1 })
	for _, haunt := range []string{"shop", "conversation", "level-up", "runner", "dungeon", "platformer"} {
		if haunt == "dungeon" { // from here on, with all that a HUD can have
			s.planner.Players = 2
			s.ChangeSettings(func(s *store.Settings) { s.Timer, s.Inputs = true, true })
		}
		ways[haunt]()
		for range 30 { // for things to slide into place
			s.tick()
		}
		if prompted := s.playing().View.Prompts() != nil; s.haunt() != haunt || prompted != (haunt == "shop" || haunt == "level-up") {
			t.Errorf("the way to %s leads to %s, which has prompts of its own: %v", haunt, s.haunt(), prompted)
		}
		for range viewtest.Readings(t, s.Stage) {
			r.expectLegible()
		}
		s.playing().HideHint() // which brings back the input display
		for range viewtest.Readings(t, s.Stage) {
			r.expectLegible()
		}
	}
}
