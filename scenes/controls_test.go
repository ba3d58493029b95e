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
	"threeroads/scenes/notice"
)

// commandOf is what holding a key tells the simulation.
func (s *session) commandOf(key platform.Key) command.Command {
	s.Devices.Update([]platform.Event{down(key)}, 0)
	defer s.Frame(up(key))
	return s.Devices.Commands()[0]
}

func TestAReboundKeyPlaysAndIsSavedAtOnce(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)})
	s.Choose("menu.options", "options.controls", "options.keyboard", "action.jump")
	s.Tap(platform.KeyLeftShift)
	for _, session := range []*session{s, s.reopen(dir)} {
		if got := session.start(level.Platformer).commandOf(platform.KeyLeftShift); got != command.Jump {
			t.Errorf("Shift gives %b", got)
		}
	}
}

func TestResetIsReachedWithEveryActionOnTheMenusKeys(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon)
	for _, binding := range s.Devices.Bindings().Keyboard {
		for _, key := range []platform.Key{platform.KeyEnter, platform.KeyUp, platform.KeyDown} {
			s.ChangeControls(s.Devices.Bindings().Rebind(input.Keyboard, binding.Action, input.Control(key)))
		}
	}
	s.ChangeSettings(func(settings *store.Settings) { settings.StickDeadZone = 90 })
	s.Tap(platform.KeyEscape)
	s.Choose("menu.options", "options.controls", "options.reset_all", "options.reset")
	if len(s.Store.Controls().Rebound) != 0 || s.Store.Settings() != store.DefaultSettings() {
		t.Errorf("left %v and %+v", s.Store.Controls(), s.Store.Settings())
	}
}

func TestTheMouseAloneReachesTheEndOfALongMenu(t *testing.T) {
	s := newSession(t, Config{})
	for _, label := range []string{"menu.options", "options.controls", "options.keyboard", "options.back"} {
		s.Frame(platform.Event{Kind: platform.EventMouseWheel, Wheel: -20})
		box := s.Menu().Boxes[slices.IndexFunc(s.Menu().Items(), func(row ui.Item) bool { return row.Label == label })]
		s.Frame(platform.Event{Kind: platform.EventMouseDown, X: box.Min.X, Y: box.Min.Y})
	}
	s.Expect(" - Controls")
}

func TestChangingTheLayoutMidLevelChangesOnlyTheLabels(t *testing.T) {
	s := newSession(t, Config{}).start(level.Platformer)
	s.Frame(down(platform.KeyD))
	widths := map[int]bool{}
	for _, label := range []string{"I", "Ü", "Щ", "あ", "é"} { // the fonts lack the fourth
		s.Window.Label, s.Kit.Overflow = label, ""
		s.Frame(platform.Event{Kind: platform.EventText, Rune: []rune(label)[0]})
		widths[s.Kit.GlyphWidth(ui.Glyph{Control: input.Control(platform.KeyJ)})] = true
		if got := s.Devices.Commands()[0]; got != command.Right || s.Kit.Overflow != "" {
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
		_, noPicture := s.Stage.Sprites.Sprite("prompt_" + name)
		typed := len(name) == 1 && s.Kit.Display.Has(rune(name[0]))
		if noPicture != nil && !typed && !s.Words.Has("prompt.key."+name) {
			t.Errorf("nothing shows %s", name)
		}
	}
}

func TestDamagedControlsAreSetAsideAndCostNoOtherSetting(t *testing.T) {
	for _, damage := range []string{`{"rebound":{"keyboard":{"jump":["pad_south"]}}}`, `{"rebound":{"keyboard":{"leap":[]}}}`, `{"reb`} {
		dir := t.TempDir()
		s := newSession(t, Config{Store: openStore(dir)})
		s.ChangeSettings(func(settings *store.Settings) { settings.Captions = true })
		must(t, os.WriteFile(filepath.Join(dir, "controls.json"), []byte(`{"version":1,"data":`+damage+"}"), 0o600))
		s = s.reopen(dir)
		s.Frame()
		if !slices.Equal(s.Notices.Waiting(), []notice.Notice{{ID: "notice.damaged", Value: "controls.json.damaged-1"}}) || !s.Store.Settings().Captions {
			t.Errorf("%s: notices %v, settings %+v", damage, s.Notices.Waiting(), s.Store.Settings())
		}
	}
}
