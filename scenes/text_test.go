package scenes

import (
	"io/fs"
	"regexp"
	"testing"

	"threeroads/internal/audio"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/sim"
	"threeroads/internal/ui"
	"threeroads/resources"
	"threeroads/scenes/records"
)

func TestEveryScreenIsTranslatedAndFitsInEveryLanguage(t *testing.T) {
	s := newSession(t, Config{}).start(level.Runner)
	s.crash()
	lost, crashed := s.playing().Run.Game.Setup, s.playing().Run.Recorder.Replay()
	shots := []Shot{{ScreenResults, lost, crashed, crashed.Result.Ticks}}
	for _, screen := range []Screen{ScreenTitle, ScreenOptions, ScreenProfiles, ScreenName, ScreenWorlds, ScreenPause} {
		shots = append(shots, Shot{Screen: screen, Setup: lost})
	}
	for _, road := range s.roads.Offered {
		setup := sim.Setup{Level: road.Levels[0]}
		shots = append(shots, Shot{Screen: ScreenHint, Setup: setup}, Shot{Screen: ScreenLevels, Setup: setup})
	}
	words := s.Words
	for _, shot := range shots {
		_, err := s.Shoot(t.Context(), shot)
		must(t, err)
		for _, code := range words.Codes() {
			must(t, words.Use(code))
			for _, press := range []platform.Event{down(platform.KeyQ), up(platform.KeyQ), {Kind: platform.EventPadDown, Button: platform.ButtonGuide}} {
				s.Devices.Update([]platform.Event{{Kind: platform.EventPadRemoved}, {Kind: platform.EventPadAdded}, press}, 0)
				s.Kit.Overflow = ""
				if s.draw(); s.Kit.Overflow != "" {
					t.Errorf("%s in %s: %q does not fit", shot.Screen, code, s.Kit.Overflow)
				}
			}
			if unknown := words.Unknown(); len(unknown) > 0 {
				t.Errorf("%s in %s: no message for %q", shot.Screen, code, unknown)
			}
		}
	}
}

func TestBothFontsHaveEveryLetterOfEveryMessage(t *testing.T) {
	s := newSession(t, Config{})
	files, err := fs.Glob(resources.Text, "text/*/*.toml")
	must(t, err)
	quoted, blank := regexp.MustCompile(`"(.*?)"`), regexp.MustCompile(`{{.*?}}`)
	for _, file := range files {
		source, err := fs.ReadFile(resources.Text, file)
		must(t, err)
		for _, message := range quoted.FindAllStringSubmatch(blank.ReplaceAllString(string(source), ""), -1) {
			for _, letter := range message[1] {
				if !s.Kit.Display.Has(letter) || !s.Kit.Body.Has(letter) {
					t.Errorf("%s: a font lacks the %q of %q", file, letter, message[1])
				}
			}
		}
	}
}

func TestTheInterfacesSoundsExist(t *testing.T) {
	bank, err := audio.LoadBank(resources.Sounds)
	must(t, err)
	for _, name := range []string{ui.SoundMove, ui.SoundConfirm, ui.SoundBack, soundBellHome, records.SoundEarned} {
		if !bank.Has(name) {
			t.Errorf("no sound %q", name)
		}
	}
}
