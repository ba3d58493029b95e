package options

import (
	"slices"
	"testing"

	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/scenes/scene/scenetest"
)

func open(t *testing.T) *scenetest.Session {
	s := scenetest.New(t)
	Show(s.Host, scenetest.Blank, nil)
	return s
}

func help(s *scenetest.Session) string {
	row := s.Menu().Items()[s.Menu().Selected]
	return s.Words.With(row.Help, row.HelpValue)
}

func TestAConflictAndAnUnboundActionAreExplainedUntilReset(t *testing.T) {
	s := open(t)
	s.Choose("options.controls", "options.keyboard", "action.interact")
	if s.Tap(platform.KeyE); help(s) != "Nothing does this yet. Open, read and talk." {
		t.Errorf("with no key: %q", help(s))
	}
	if s.Tap(platform.KeyEnter, platform.KeyJ); help(s) != "Conflict: the marked control is also Attack." {
		t.Errorf("with Attack's key: %q", help(s))
	}
	s.Choose("options.reset")
	if s.Point("action.interact"); help(s) != "Open, read and talk." {
		t.Errorf("after Reset: %q", help(s))
	}
}

func TestWaitingForAPressEndsByItself(t *testing.T) {
	s := open(t)
	s.Choose("options.controls", "options.keyboard", "action.jump")
	s.Wait(listenTicks)
	s.Expect(" - Keyboard")
}

func TestTheListOfPadsFollowsThePlugs(t *testing.T) {
	s := open(t)
	s.Choose("options.controls", "options.pads")
	if s.Frame(platform.Event{Kind: platform.EventPadAdded, Name: "Newcomer"}); s.Menu().Items()[0].Text != "Newcomer" {
		t.Errorf("the rows are %q", s.Labels())
	}
	if s.Frame(platform.Event{Kind: platform.EventPadRemoved}); s.Labels()[0] != "options.glyphs" {
		t.Errorf("the rows are %q", s.Labels())
	}
}

func TestRumbleIsScaledAndOfferedOnlyWhereItWorks(t *testing.T) {
	s := open(t)
	s.ChangeSettings(func(settings *store.Settings) { settings.Rumble = 0 })
	if s.Rumble(0, 1, 10); s.Window.Rumbles != 0 {
		t.Error("a pad shook with rumble off")
	}
	s.Window.CannotRumble = true
	if s.Choose("options.controls", "options.pads"); slices.Contains(s.Labels(), "options.rumble") {
		t.Error("it is offered")
	}
}
