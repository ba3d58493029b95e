package title

import (
	"slices"
	"testing"

	"threeroads/internal/feat"
	"threeroads/internal/platform"
	"threeroads/internal/ui"
	"threeroads/resources"
	"threeroads/scenes/road"
	"threeroads/scenes/scene/scenetest"
)

func open(t *testing.T) (*scenetest.Session, []*road.Road) {
	s := scenetest.New(t)
	roads, err := road.Load()
	scenetest.Must(t, err)
	title, err := New(Host{Host: s.Host, Backdrop: scenetest.Blank, Roads: &roads, Items: []ui.Item{{Label: "menu.quit"}}})
	scenetest.Must(t, err)
	title.Travel()
	return s, roads.Offered
}

func TestAnIdleTitlePlaysEachWorldInTurnEarnsNothingAndReturnsAtAnyPress(t *testing.T) {
	s, roads := open(t)
	s.Wait(IdleTicks - 1)
	s.Frame(platform.Event{Kind: platform.EventMouseMove})
	s.Wait(2)
	s.Expect("")
	for i, press := range [][]platform.Event{
		{scenetest.Down(platform.KeyZ), scenetest.Up(platform.KeyZ)},
		{{Kind: platform.EventMouseDown, Mouse: platform.MouseLeft}},
		{{Kind: platform.EventPadAdded}, {Kind: platform.EventPadDown, Button: platform.ButtonSouth}},
	} {
		s.Wait(IdleTicks + 200)
		s.Expect(" - Demo")
		if got := s.Showing().(*demo).level.World; got != roads[i].World {
			t.Errorf("demo %d is of the %s", i, got)
		}
		s.Frame(press...)
		s.Wait(2)
		s.Expect("")
	}
	s.Wait(IdleTicks + demoTicks)
	s.Expect("")
	feats, err := feat.Load(resources.Feats)
	scenetest.Must(t, err)
	for _, f := range slices.Concat(feats.Achievements, feats.Statistics) {
		if f.Progress(s.Store) > 0 {
			t.Errorf("a demo counted towards %s", f.Name)
		}
	}
}

func TestEveryDemosCaptionFitsInEveryLanguage(t *testing.T) {
	s, roads := open(t)
	for _, code := range s.Words.Codes() {
		scenetest.Must(t, s.Words.Use(code))
		for _, r := range roads {
			for _, lvl := range r.Levels {
				(&demo{host: s.Host, level: lvl}).drawCaption()
			}
		}
		s.ExpectToFit()
	}
}
