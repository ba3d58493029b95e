package scenes

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

func (s *session) help() string {
	row := s.menu().Items()[s.menu().Selected]
	return s.config.Words.With(row.Help, row.HelpValue)
}

// commandOf is what holding a key tells the simulation.
func (s *session) commandOf(key platform.Key) command.Command {
	s.devices.Update([]platform.Event{down(key)}, 0)
	defer s.frame(up(key))
	return s.devices.Commands()[0]
}

func TestAReboundKeyPlaysAndIsSavedAtOnce(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)})
	s.follow("menu.options", "options.controls", "options.keyboard", "action.jump")
	s.tap(platform.KeyLeftShift)
	for _, session := range []*session{s, s.reopen(dir)} {
		if got := session.start(level.Platformer).commandOf(platform.KeyLeftShift); got != command.Jump {
			t.Errorf("Shift gives %b", got)
		}
	}
}

func TestAConflictAndAnUnboundActionAreExplainedUntilReset(t *testing.T) {
	s := newSession(t, Config{})
	s.follow("menu.options", "options.controls", "options.keyboard", "action.interact")
	if s.tap(platform.KeyE); s.help() != "Nothing does this yet. Open, read and talk." {
		t.Errorf("with no key: %q", s.help())
	}
	if s.tap(platform.KeyEnter, platform.KeyJ); s.help() != "Conflict: the marked control is also Attack." {
		t.Errorf("with Attack's key: %q", s.help())
	}
	s.follow("options.reset")
	if s.point("action.interact"); s.help() != "Open, read and talk." {
		t.Errorf("after Reset: %q", s.help())
	}
}

func TestResetIsReachedWithEveryActionOnTheMenusKeys(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon)
	for _, binding := range s.devices.Bindings().Keyboard {
		for _, key := range []platform.Key{platform.KeyEnter, platform.KeyUp, platform.KeyDown} {
			s.changeControls(s.devices.Bindings().Rebind(input.Keyboard, binding.Action, input.Control(key)))
		}
	}
	s.changeSettings(func(settings *store.Settings) { settings.StickDeadZone = 90 })
	s.tap(platform.KeyEscape)
	s.follow("menu.options", "options.controls", "options.reset_all", "options.reset")
	if len(s.config.Store.Controls().Rebound) != 0 || s.config.Store.Settings() != store.DefaultSettings() {
		t.Errorf("left %v and %+v", s.config.Store.Controls(), s.config.Store.Settings())
	}
}

func TestWaitingForAPressEndsByItself(t *testing.T) {
	s := newSession(t, Config{})
	s.follow("menu.options", "options.controls", "options.keyboard", "action.jump")
	s.wait(listenTicks)
	s.expect(" - Keyboard")
}

func TestTheMouseAloneReachesTheEndOfALongMenu(t *testing.T) {
	s := newSession(t, Config{})
	for _, label := range []string{"menu.options", "options.controls", "options.keyboard", "options.back"} {
		s.frame(platform.Event{Kind: platform.EventMouseWheel, Wheel: -20})
		box := s.menu().Boxes[slices.IndexFunc(s.menu().Items(), func(row ui.Item) bool { return row.Label == label })]
		s.frame(platform.Event{Kind: platform.EventMouseDown, X: box.Min.X, Y: box.Min.Y})
	}
	s.expect(" - Controls")
}

func TestTheListOfPadsFollowsThePlugs(t *testing.T) {
	s := newSession(t, Config{})
	s.follow("menu.options", "options.controls", "options.pads")
	if s.frame(platform.Event{Kind: platform.EventPadAdded, Name: "Newcomer"}); s.menu().Items()[0].Text != "Newcomer" {
		t.Errorf("the rows are %q", s.labels())
	}
	if s.frame(platform.Event{Kind: platform.EventPadRemoved}); s.labels()[0] != "options.glyphs" {
		t.Errorf("the rows are %q", s.labels())
	}
}

func TestRumbleIsScaledAndOfferedOnlyWhereItWorks(t *testing.T) {
	s := newSession(t, Config{})
	s.changeSettings(func(settings *store.Settings) { settings.Rumble = 0 })
	if s.rumble(0, 1, 10); s.window.rumbles != 0 {
		t.Error("a pad shook with rumble off")
	}
	s.window.cannotRumble = true
	if s.follow("menu.options", "options.controls", "options.pads"); slices.Contains(s.labels(), "options.rumble") {
		t.Error("it is offered")
	}
}

func TestChangingTheLayoutMidLevelChangesOnlyTheLabels(t *testing.T) {
	s := newSession(t, Config{}).start(level.Platformer)
	s.frame(down(platform.KeyD))
	widths := map[int]bool{}
	for _, label := range []string{"I", "Ü", "Щ", "あ", "é"} { // the fonts lack the fourth
		s.window.label, s.ui.Overflow = label, ""
		s.frame(platform.Event{Kind: platform.EventText, Rune: []rune(label)[0]})
		widths[s.ui.GlyphWidth(ui.Glyph{Control: input.Control(platform.KeyJ)})] = true
		if got := s.devices.Commands()[0]; got != command.Right || s.ui.Overflow != "" {
			t.Errorf("under a layout with %s, the held key gives %b", label, got)
		}
	}
	if len(widths) < 2 {
		t.Error("the labels did not follow")
	}
}

func TestEveryControlHasAPictureOrALabelThatCanBeDrawn(t *testing.T) {
	s := newSession(t, Config{})
	for _, control := range input.Controls() {
		name := control.String()
		_, noPicture := s.stage.Sprites.Sprite("prompt_" + name)
		typed := len(name) == 1 && s.ui.Display.Has(rune(name[0]))
		if noPicture != nil && !typed && !s.config.Words.Has("prompt.key."+name) {
			t.Errorf("nothing shows %s", name)
		}
	}
}

func TestDamagedControlsAreSetAsideAndCostNoOtherSetting(t *testing.T) {
	for _, damage := range []string{`{"rebound":{"keyboard":{"jump":["pad_south"]}}}`, `{"rebound":{"keyboard":{"leap":[]}}}`, `{"reb`} {
		dir := t.TempDir()
		s := newSession(t, Config{Store: openStore(dir)})
		s.changeSettings(func(settings *store.Settings) { settings.Captions = true })
		must(t, os.WriteFile(filepath.Join(dir, "controls.json"), []byte(`{"version":1,"data":`+damage+"}"), 0o600))
		s = s.reopen(dir)
		s.frame()
		if !slices.Equal(s.notices.waiting, []notice{{"notice.damaged", "controls.json.damaged-1"}}) || !s.config.Store.Settings().Captions {
			t.Errorf("%s: notices %v, settings %+v", damage, s.notices.waiting, s.config.Store.Settings())
		}
	}
}

func TestANameIsTypedWithAPadAlone(t *testing.T) {
	s := newSession(t, Config{})
	s.follow("profile.heading")
	s.point("profile.new")
	s.frame(platform.Event{Kind: platform.EventPadAdded})
	const choose = platform.ButtonSouth
	for _, button := range []platform.PadButton{choose, choose, platform.ButtonRight, choose, platform.ButtonLeft, platform.ButtonLeft, choose} {
		s.pushButton(0, button)
	}
	if name := s.config.Store.Profile().Name; name != "Ab" {
		t.Errorf("the profile is %q", name)
	}
}
