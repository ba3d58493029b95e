package dialogue_test

import (
	"testing"

	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/resources"
	"threeroads/scenes/view"
	"threeroads/scenes/view/dialogue"
)

func TestEverySignOnTheRoadsIsTranslatedAndFitsInEveryLanguage(t *testing.T) {
	words := gfxtest.Must(lang.Load(resources.Text))(t)
	box := gfxtest.Must(dialogue.New(gfxtest.Must(view.LoadStage(gfxtest.Open(t).Window, words))(t)))(t)
	levels := gfxtest.Must(level.List())(t)
	for _, code := range words.Codes() {
		if err := words.Use(code); err != nil {
			t.Fatal(err)
		}
		for _, lvl := range levels {
			for _, object := range lvl.Objects {
				if id := object.Properties["text"]; id != "" && (words.Text(id) == id || !box.Fits(dialogue.Speech{Words: words.Text(id)})) {
					t.Errorf("%s:%d in %s: %q is missing, or does not fit", lvl.File, object.Line, code, id)
				}
			}
		}
	}
}
