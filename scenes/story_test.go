package scenes

import (
	"slices"
	"strconv"
	"testing"

	"threeroads/components"
	"threeroads/internal/board"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/script"
	"threeroads/internal/story"
	"threeroads/scenes/results"
	"threeroads/scenes/run"
	"threeroads/scenes/tale"
)

func TestLeavingARoadsLastResultsForTheTownStillShowsTheBellComingHome(t *testing.T) {
	s := newSession(t, Config{Seed: new(uint64(run.DefaultSeed))})
	s.storyWith(0, "pass")
	s.takeRoad(level.Runner)
	s.winLevel()
	s.Tap(platform.KeyEscape)
	s.Expect(" - Bell is home")
}

func TestTheStoryPlaysFromNewGameToTheCredits(t *testing.T) {
	s := newSession(t, Config{Seed: new(uint64(run.DefaultSeed))})
	s.Choose("story.new_game")
	for range 8 { // each page is hurried, then turned
		s.Tap(platform.KeyEnter)
	}
	v := s.visitor()
	v.Talk("old_man", "hero.depends", "hero.why_ask")
	v.Enter("tavern")
	v.Take("bus_pass")
	v.Enter("harbour")
	v.Enter("market")
	v.Talk("mayor", "hero.on_it")
	v.Talk("turnstile")
	v.Enter("upper-town")
	v.Talk("gardener", "hero.accept")
	v.Enter("market")
	v.Enter("harbour")
	levels := 0
	for bells, answer := range []string{"hero.coast", "hero.tower", "hero.ruin"} {
		s.takeBus(answer)
		for ; s.playing() != nil; levels++ {
			s.winLevel()
			s.Tap(platform.KeyEnter)
		}
		s.Expect(" - Bell is home")
		s.Tap(platform.KeyEnter, platform.KeyEnter)
		if got := script.Shipped().Bells(components.Story.Get(s.playing().Run.Game.World.ECS).Flags); got != bells+1 {
			t.Fatalf("after %s, %d bells are home", answer, got)
		}
	}
	v = s.visitor()
	v.Enter("market")
	v.Enter("upper-town")
	purse := v.Game.Result().Coins
	if v.Talk("gardener"); !s.hasFlag("cacti_paid") || v.Game.Result().Coins <= purse {
		t.Errorf("the gardener's errand was not paid: %+v", tale.Read(s.Host))
	}
	v.Enter("church")
	v.Talk("priest", "hero.ring")
	if lvl := s.playing().Level(); lvl.World != level.Horde || lvl.ID != "siege" || s.hasFlag("rung") {
		t.Fatalf("ringing the bells leads to %s/%s", lvl.World, lvl.ID)
	}
	s.winLevel()
	levels++
	s.Frame()
	s.Expect(" - The End")
	for range 6 {
		s.Tap(platform.KeyEnter)
	}
	s.Expect(" - Thank you for playing")
	totals := tale.Read(s.Host).Totals
	if totals.Levels != levels || levels < 3 || totals.Coins == 0 || totals.Score == 0 || totals.Ticks == 0 || !s.hasFlag("rung") {
		t.Errorf("after %d levels the totals are %+v", levels, totals)
	}
	s.Tap(platform.KeyEscape, platform.KeyEnter)
	s.Expect("")
	s.Choose("save.continue")
	s.visitor()
}

func TestARoadWhoseBellIsHomeEndsWithNoCeremony(t *testing.T) {
	s := newSession(t, Config{Seed: new(uint64(run.DefaultSeed))})
	s.storyWith(0, "pass", "bell_runner", "bells_1")
	s.takeBus("hero.coast_again")
	s.winLevel()
	s.Tap(platform.KeyEnter)
	s.visitor()
}

func TestContinueTakesUpTheStoryWhereItWasLeft(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)})
	v := s.newStory()
	v.Enter("market")
	v.Talk("mayor", "hero.on_it")
	coins := v.Game.Result().Coins

	s = s.reopen(dir) // with no chance to save on leaving
	s.Choose("save.continue")
	if game := s.visitor().Game; game.World.Level.ID != "market" || game.Result().Coins != coins || coins == 0 || !s.hasFlag("briefed") {
		t.Errorf("continued in %s with %d coins, not in the market with %d", game.World.Level.ID, game.Result().Coins, coins)
	}
}

func TestARoadIsContinuedAsPartOfTheStoryAndItsCoinsCountOnce(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)})
	s.storyWith(7, "pass")
	s.takeBus("hero.ruin")
	s.winLevel()
	won, want := s.playing().Level(), 7+s.playing().Run.Game.Result().Coins
	if figures := s.Showing().(*results.Results).Figures; !slices.Contains(figures, results.Figure{Label: "results.purse", Value: strconv.Itoa(want)}) {
		t.Errorf("the results are %v, with %d in the purse", figures, want)
	}
	s.ExpectToFitInEveryLanguage()

	s = s.reopen(dir)
	s.Choose("save.continue")
	s.Wait(results.DeafTicks + 10)
	s.Tap(platform.KeyEnter)
	if progress := tale.Read(s.Host); !s.playing().InStory() || s.playing().Level().Order <= won.Order || progress.Purse != want || want == 7 || progress.Totals.Levels != 1 {
		t.Errorf("after %s, playing %s with %+v, and %d coins wanted", won.ID, s.playing().Level().ID, progress, want)
	}
}

func TestWhatIsBoughtGoesOnTheRoadsAndIsRankedApart(t *testing.T) {
	s := newSession(t, Config{})
	v := s.storyWith(100, "pass")
	v.Enter("market")
	v.Enter("shop")
	v.Greet("shopkeeper")
	v.Press(command.Interact)
	v.Press(command.Special)
	v.Press(command.Interact) // hurries her farewell
	v.Press(command.Interact)
	s.Tap(platform.KeyR) // a restart gives no refund
	v = s.visitor()
	v.Enter("market")
	v.Enter("harbour")
	s.takeBus("hero.tower")
	game, ware := s.playing().Run.Game, script.Shipped().Wares[0]
	if !slices.Equal(game.Setup.Loadout, []string{ware.Name}) || tale.Read(s.Host).Purse > 100-ware.Price+15 || board.For(game.Setup).Marks != board.Upgrades {
		t.Errorf("the loadout is %q, with %+v", game.Setup.Loadout, tale.Read(s.Host))
	}
	s.Wait(30)
	must(t, s.playing().Run.Recorder.Replay().Verify())
}

func TestNewGameAsksBeforeItErasesAStory(t *testing.T) {
	s := newSession(t, Config{})
	s.storyWith(50, "pass")
	must(t, s.Title())
	if s.Choose("story.new_game", "story.keep"); s.visitor().Game.Result().Coins != 50 {
		t.Error("the story was not kept")
	}
	must(t, s.Title())
	s.Choose("story.new_game", "story.forget")
	if s.Tap(platform.KeyEscape); s.visitor().Game.Result().Coins != 0 || s.hasFlag("pass") {
		t.Errorf("the new story has %+v", tale.Read(s.Host))
	}
}

func TestAStoryFromANewerGameIsLeftAlone(t *testing.T) {
	const newer = `{"version": 99}`
	s := newSession(t, Config{})
	s.Store.SetNote(tale.Note, newer, 1)
	s.Choose("story.new_game", "story.keep")
	if s.playing() != nil || s.Store.Note(tale.Note) != newer || len(s.Notices.Waiting()) != 1 {
		t.Errorf("the note is now %q, with the notices %v", s.Store.Note(tale.Note), s.Notices.Waiting())
	}
}

func TestAWorldFromTheMenuIsNoPartOfTheStory(t *testing.T) {
	s := newSession(t, Config{})
	s.storyWith(5, "pass", "owns_empanada", "uses_empanada")
	s.start(level.Platformer).winLevel()
	if progress := tale.Read(s.Host); progress.Purse != 5 || progress.Totals.Levels != 0 || story.Includes(s.playing().Run.Game.Setup) {
		t.Errorf("the story became %+v", progress)
	}
}

func TestTheStorysScreensFitInEveryLanguage(t *testing.T) {
	s := newSession(t, Config{})
	words := s.Words
	check := func(screen string, presses ...platform.Key) {
		s.Kit.Overflow = ""
		s.Wait(8)
		if s.Tap(presses...); s.Kit.Overflow != "" || len(words.Unknown()) > 0 || s.Err() != nil {
			t.Errorf("%s in %s: %q does not fit, no message for %q, or %v", screen, words.Code(), s.Kit.Overflow, words.Unknown(), s.Err())
		}
	}
	stages := [][]string{nil, {"briefed"}, {"briefed", "old_man_moved"}, {"pass"}, {"pass", "bells_1"}}
	for _, next := range []string{"bells_2", "bells_3", "bell_runner", "rung"} {
		stages = append(stages, append(slices.Clone(stages[len(stages)-1]), next))
	}
	for i, state := range []string{"_asked", "_done", "_paid"} {
		for _, errand := range script.Shipped().Errands {
			stages[i+1] = append(stages[i+1], errand.Name+state)
		}
	}
	turns := slices.Repeat([]platform.Key{platform.KeyEnter}, 7)
	for _, code := range words.Codes() {
		must(t, words.Use(code))
		s.beginStory()
		check("the opening", turns...)
		for _, flags := range stages {
			s.storyWith(0, flags...)
			check("the town", platform.KeyTab)
			if check("the journal"); s.Showing().Name() != "journal.heading" {
				t.Fatalf("Tab opened %q", s.Showing().Name())
			}
		}
		s.Tap(platform.KeyEscape)
		check("the pause", platform.KeyEscape)
		s.showEnding()
		check("the ending", turns...)
		check("the credits", platform.KeyEscape)
		check("the totals", platform.KeyEnter)
		s.newGame()
		check("the question")
	}
}

func TestEnterGoesOnInAConversation(t *testing.T) {
	s := newSession(t, Config{})
	v := s.newStory()
	v.Greet("old_man")
	s.Wait(60)
	if s.Tap(platform.KeyEnter); components.Conversation.Get(v.Game.World.ECS).Line != 1 {
		t.Error("he is still at his first line")
	}
}
