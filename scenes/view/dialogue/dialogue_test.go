package dialogue

import (
	"image"
	"strings"
	"testing"

	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/gfx/text"
	"threeroads/internal/platform/platformtest"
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

func TestLargeTextIsUsedWhereverTheScreenHasRoom(t *testing.T) {
	stage := gfxtest.Must(view.LoadStage(platformtest.Open(t), nil))(t)
	stage.SetComfort(view.Comfort{LargeText: true})
	box := gfxtest.Must(New(stage))(t)
	for sentences, want := range map[int]*text.Font{1: stage.HUD.Prose, 12: stage.HUD.Prose, 40: stage.HUD.Body} {
		if l := box.layOut(Speech{Words: strings.Repeat("Тише, тише. ", sentences)}); l.font != want || l.height > largeTallest {
			t.Errorf("%d sentences are set %d high, in a box of %d", sentences, l.font.Height, l.height)
		}
	}
}
