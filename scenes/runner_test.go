package scenes

import (
	"testing"
	"testing/synctest"
	"time"

	"threeroads/components"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/scenes/play"
)

func TestAFreshJumpRestartsACrashedRunAtOnce(t *testing.T) {
	s := newSession(t, Config{}).start(level.Runner)
	for _, wait := range []int{play.CalmTicks, play.LingerTicks + 1} {
		s.crash()
		s.Wait(wait)
		if s.Tap(platform.KeySpace); s.playing().Run.Game.Over() {
			t.Fatalf("a jump %d ticks after the crash did nothing", wait)
		}
	}
}

func TestPastAFlagAFreshJumpGoesBackToIt(t *testing.T) {
	s := newSession(t, Config{Seed: new(uint64(1))})
	must(t, s.Play(s.roads.StoryOf(level.Runner).Levels[0]))
	s.playing().Run.Game.Player(0).Stats.Course.Flags.Every = 20
	s.crash()
	s.Wait(play.CalmTicks)
	s.Tap(platform.KeySpace)
	s.Wait(2)
	if result, best := s.playing().Run.Game.Result(), s.playing().View.Best; s.playing().Run.Game.Over() || result.Score < 20 || best <= result.Score {
		t.Errorf("%+v, with a best of %d", result, best)
	}
}

func TestAJumpStillHeldAtTheCrashDoesNotRestart(t *testing.T) {
	for _, key := range []platform.Key{platform.KeySpace, platform.KeyUp} {
		s := newSession(t, Config{Seed: new(uint64(1))}).start(level.Runner)
		s.Frame(down(key))
		s.Wait(1200)
		s.Expect(" - Hedge Run - Game over")
	}
}

func TestTheDailyRunKeepsItsSeedAndHasABestOfItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock starts at midnight on 2000-01-01
		s := newSession(t, Config{})
		must(t, s.showWorlds(s.roads.Of(level.Runner)))
		s.Tap(platform.KeyEnter, platform.KeyUp, platform.KeyEnter)
		s.crash()
		time.Sleep(24 * time.Hour)
		if s.Tap(platform.KeyR); s.playing().Run.Game.Setup.Seed != 20000101 || s.playing().View.Best == 0 {
			t.Fatalf("seed %d, best %d", s.playing().Run.Game.Setup.Seed, s.playing().View.Best)
		}
		must(t, s.PlayDaily(s.playing().Level()))
		if s.playing().Run.Game.Setup.Seed != 20000102 || s.playing().View.Best != 0 || s.start(level.Runner).playing().View.Best != 0 {
			t.Error("another day, or the endless run, shares that seed or that best")
		}
	})
}

func TestMissionsAreSavedHoweverARunEnds(t *testing.T) {
	dir := t.TempDir()
	for runs, end := range []func(*session){
		func(s *session) { s.Tap(platform.KeyR) }, (*session).crash, func(s *session) { s.CloseLevel() }, func(s *session) { s.start(level.Runner) },
	} {
		s := newSession(t, Config{Store: openStore(dir)}).start(level.Runner)
		game := s.playing().Run.Game
		game.World.Spawn(game.World.Stats.Find("trail_coin").ID, *game.Player(0).Position())
		components.Course.Get(game.World.ECS).PowerDue = 1 << 30
		game.Player(0).Stats.Course.Trail.Share = 0
		s.Wait(2)
		end(s)
		if tasks := s.reopen(dir).Store.Missions("runner").Tasks; len(tasks) != 3 || tasks[1].Progress != runs+1 {
			t.Fatalf("after run %d: %+v", runs+1, tasks)
		}
	}
}

func TestSoundCuesPlayOnlyOnceTheyAreTurnedOn(t *testing.T) {
	s := newSession(t, Config{Seed: new(uint64(1))})
	for _, on := range []bool{false, true} {
		heard := false
		for s.start(level.Runner).Tap(platform.KeySpace); !s.playing().Run.Game.Over(); s.Frame() {
			for _, cue := range s.playing().View.Cues() {
				heard = heard || cue.Sound == "cue_low"
			}
		}
		if heard != on {
			t.Errorf("with the option %v, heard is %v", on, heard)
		}
		s.showOptions()
		s.Choose("options.accessibility", "options.sound_cues")
	}
}
