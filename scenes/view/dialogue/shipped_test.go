package dialogue_test

import (
	"testing"

	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/resources"
	"threeroads/scenes/view"
	"threeroads/scenes/view/dialogue"
	"threeroads/scenes/view/viewtest"
)

func TestEverySignOnTheRoadsIsTranslatedAndFitsInEveryLanguage(t *testing.T) {
	words := gfxtest.Must(lang.Load(resources.Text))(t)
	stage := gfxtest.Must(view.LoadStage(gfxtest.Open(t).Window, words))(t)
	box := gfxtest.Must(dialogue.New(stage))(t)
	levels := gfxtest.Must(level.List())(t)
	for code := range viewtest.Readings(t, stage) {
		for _, lvl := range levels {
			for _, object := range lvl.Objects {
				if id := object.Properties["text"]; id != "" && (words.Text(id) == id || !box.Fits(dialogue.Speech{Words: words.Text(id)})) {
					t.Errorf("%s:%d in %s: %q is missing, or does not fit", lvl.File, object.Line, code, id)
				}
			}
		}
	}
}
