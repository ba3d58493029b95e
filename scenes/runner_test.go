package scenes

import (
	"testing"
	"testing/synctest"
	"time"

	"threeroads/components"
	"threeroads/internal/level"
	"threeroads/internal/platform"
)

func TestAFreshJumpRestartsACrashedRunAtOnce(t *testing.T) {
	s := newSession(t, Config{}).start(level.Runner)
	for _, wait := range []int{calmTicks, lingerTicks + 1} {
		s.crash()
		s.wait(wait)
		if s.tap(platform.KeySpace); s.play.run.game.Over() {
			t.Fatalf("a jump %d ticks after the crash did nothing", wait)
		}
	}
}

func TestAJumpStillHeldAtTheCrashDoesNotRestart(t *testing.T) {
	for _, key := range []platform.Key{platform.KeySpace, platform.KeyUp} {
		s := newSession(t, Config{Seed: new(uint64(1))}).start(level.Runner)
		s.frame(down(key))
		s.wait(1200)
		s.expect(" - Hedge Run - Game over")
	}
}

func TestTheDailyRunKeepsItsSeedAndHasABestOfItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock starts at midnight on 2000-01-01
		s := newSession(t, Config{})
		must(t, s.showWorlds(s.roadOf(level.Runner)))
		s.tap(platform.KeyEnter, platform.KeyUp, platform.KeyEnter)
		s.crash()
		time.Sleep(24 * time.Hour)
		if s.tap(platform.KeyR); s.play.run.game.Setup.Seed != 20000101 || s.play.view.Best == 0 {
			t.Fatalf("seed %d, best %d", s.play.run.game.Setup.Seed, s.play.view.Best)
		}
		must(t, s.PlayDaily(s.play.level()))
		if s.play.run.game.Setup.Seed != 20000102 || s.play.view.Best != 0 || s.start(level.Runner).play.view.Best != 0 {
			t.Error("another day, or the endless run, shares that seed or that best")
		}
	})
}

func TestMissionsAreSavedHoweverARunEnds(t *testing.T) {
	dir := t.TempDir()
	for runs, end := range []func(*session){
		func(s *session) { s.tap(platform.KeyR) }, (*session).crash, func(s *session) { s.closeLevel() }, func(s *session) { s.start(level.Runner) },
	} {
		s := newSession(t, Config{Store: openStore(dir)}).start(level.Runner)
		game := s.play.run.game
		game.World.Spawn(game.World.Stats.Find("trail_coin").ID, *game.Player(0).Position())
		components.Course.Get(game.World.ECS).PowerDue = 1 << 30
		game.Player(0).Stats.Course.Trail.Share = 0
		s.wait(2)
		end(s)
		if tasks := s.reopen(dir).config.Store.Missions("runner").Tasks; len(tasks) != 3 || tasks[1].Progress != runs+1 {
			t.Fatalf("after run %d: %+v", runs+1, tasks)
		}
	}
}

func TestEveryMissionIsSpeltOutInEveryLanguage(t *testing.T) {
	s := newSession(t, Config{}).start(level.Runner)
	words := s.config.Words
	for _, code := range words.Codes() {
		must(t, words.Use(code))
		for name := range s.play.missions.looks {
			s.play.missions.tracker.Log.Tasks[0].Name = name
			if s.draw(); s.ui.Overflow != "" || len(words.Unknown()) > 0 {
				t.Errorf("%s in %s: %q does not fit, or %q is missing", name, code, s.ui.Overflow, words.Unknown())
			}
		}
	}
}

func TestSoundCuesPlayOnlyOnceTheyAreTurnedOn(t *testing.T) {
	s := newSession(t, Config{Seed: new(uint64(1))})
	for _, on := range []bool{false, true} {
		heard := false
		for s.start(level.Runner).tap(platform.KeySpace); !s.play.run.game.Over(); s.frame() {
			for _, cue := range s.play.view.Cues() {
				heard = heard || cue.Sound == "cue_low"
			}
		}
		if heard != on {
			t.Errorf("with the option %v, heard is %v", on, heard)
		}
		s.showOptions(s.play.drawWorld)
		s.follow("options.accessibility", "options.sound_cues")
	}
}
