package tale

import (
	"slices"
	"testing"

	"threeroads/internal/clock"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/gfx/text"
	"threeroads/internal/lang"
	"threeroads/internal/platform"
	"threeroads/internal/script"
	"threeroads/internal/story"
	"threeroads/resources"
	"threeroads/scenes/scene/scenetest"
	"threeroads/scenes/view"
	"threeroads/scenes/view/viewtest"
)

func TestEveryPictureOfTheStoryMoves(t *testing.T) {
	screen := gfxtest.Open(t)
	display, body, err := text.LoadFonts(screen.Atlas, screen.Sprites)
	scenetest.Must(t, err)
	stage := gfxtest.Must(view.NewStage(screen.Canvas, screen.Sprites, display, body, gfxtest.Must(lang.Load(resources.Text))(t)))(t)
	tales := gfxtest.Must(NewTeller(nil, stage))(t).tales
	for _, shown := range slices.Concat(tales.Opening, tales.Homecoming, tales.Ending, []page{{picture: tales.Sunrise}}) {
		scenetest.Must(t, shown.prepare(stage))
		shown.Weather = nil // it would move by itself
		at := func(time float64) gfxtest.Picture { return screen.Shoot(func() { shown.draw(screen.Canvas, time) }) }
		if at(0).Differences(at(220)).Empty() {
			t.Errorf("%s stands still", shown.Picture)
		}
	}
}

func TestTheCreditsAndAnEmptyJournalFitInEveryLanguage(t *testing.T) {
	s := scenetest.New(t)
	teller := gfxtest.Must(NewTeller(s.Kit, s.Stage))(t)
	for range viewtest.Readings(t, s.Stage) { // each is written as it opens
		s.Show(gfxtest.Must(teller.Credits(story.New(), func() {}))(t))
		s.ExpectToFit()
		s.Tap(platform.KeyEscape)
		s.ExpectToFit()
		s.Show(gfxtest.Must(teller.Journal(story.New(), nil, scenetest.Blank, func() {}))(t))
		s.ExpectToFit()
	}
}

func TestEachBellComesHomeToAPageThatFits(t *testing.T) {
	s := scenetest.New(t)
	for others := range script.Shipped().Roads {
		s.Show(gfxtest.Must(gfxtest.Must(NewTeller(s.Kit, s.Stage))(t).Homecoming(others, func() {}))(t))
		for range viewtest.Readings(t, s.Stage) {
			s.ExpectToFit()
		}
	}
}

func TestEachRoadHasARideThatFitsAndEndsByItself(t *testing.T) {
	s := scenetest.New(t)
	for _, road := range script.Shipped().Roads {
		arrivals := 0
		ride := gfxtest.Must(gfxtest.Must(NewTeller(s.Kit, s.Stage))(t).Ride(road.World, func() { arrivals++ }))(t)
		s.Show(ride)
		for range viewtest.Readings(t, s.Stage) {
			s.ExpectToFit()
		}
		for range 6 * clock.TicksPerSecond {
			ride.Tick()
		}
		if arrivals != 1 {
			t.Errorf("the bus reached %s %d times", road.World, arrivals)
		}
	}
}
