package dialogue

import (
	"image"
	"strings"
	"testing"

	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/gfx/text"
	"threeroads/scenes/view"
)

func TestABoxTypesItsWordsOutAndKeepsClearOfTheSpeaker(t *testing.T) {
	screen := gfxtest.Open(t)
	display, body, err := text.LoadFonts(screen.Atlas, screen.Sprites)
	if err != nil {
		t.Fatal(err)
	}
	box := gfxtest.Must(New(gfxtest.Must(view.NewStage(screen.Canvas, screen.Sprites, display, body, nil))(t)))(t)
	at := func(age int, speaker image.Point) gfxtest.Picture {
		return screen.Shoot(func() { box.Draw(Speech{Words: strings.Repeat("Тише, тише. ", 8)}, age, speaker) })
	}
	blank, typed := at(openTicks, image.Point{}), 0
	for _, age := range []int{10, 20, 40} {
		size := blank.Differences(at(age, image.Point{})).Size()
		if size.X*size.Y <= typed {
			t.Errorf("at age %d the words cover only %v", age, size)
		}
		typed = size.X * size.Y
	}
	for _, speaker := range []image.Point{{240, 60}, {240, 135}, {240, 230}} {
		if covered := at(100, speaker).Drawn(); speaker.In(covered) {
			t.Errorf("%v covers %v", covered, speaker)
		}
	}
}
