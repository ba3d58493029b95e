package play

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/alloctest"
	"threeroads/internal/audio"
	"threeroads/internal/board"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/rng"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/split"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/resources"
	"threeroads/scenes/results"
	"threeroads/scenes/scene/scenetest"
	"threeroads/systems/platformer"
)

func TestEveryWorldCanBeDrawnWhereverRewindingAndJoiningLeaveIt(t *testing.T) {
	s, mash, random := newSession(t), simtest.Mash(1), rng.Stream(1)
	s.ChangeSettings(func(settings *store.Settings) { settings.Assists.Invincible, settings.Assists.Rewind = true, true })
	for _, world := range level.AllWorlds() {
		p := s.start(world)
		for range 2000 {
			p.chosen = mash()
			switch random.Below(100) {
			case 0:
				p.askForPartner()
				p.Tick()
			case 1:
				p.rewind(random.Below(100))
			default:
				p.Tick()
				continue
			}
			p.Draw(1)
		}
		recorded := p.Run.Recorder.Replay()
		if scenetest.Must(t, recorded.Verify()); board.Of(recorded).Marks != board.Assists|board.Rewound {
			t.Errorf("%s: the run is marked %q", world, board.Of(recorded).Marks)
		}
	}
}

func TestTheBestRunsSplitsAreKeptForTheNext(t *testing.T) {
	s := newSession(t)
	proof, err := replay.Proof(s.start(level.Platformer).Level())
	scenetest.Must(t, err)
	for frames := proof.Frames(); frames.Next(); s.Tick() {
		s.play.Choose(frames.Commands)
	}
	won, count := s.play.Run.Game.Result().Ticks, len(s.play.Run.Splits)
	s.Tap(platform.KeyR)
	if finish, _ := s.play.bestSplits.TimeAt(split.Split{Object: split.Finish}); finish != won || count < 2 || len(s.play.bestSplits) != count {
		t.Errorf("won at tick %d with %d splits, and kept %v", won, count, s.play.bestSplits)
	}
	s.ChangeSettings(func(settings *store.Settings) { settings.Timer, settings.Inputs = true, true })
	s.play.Run.Splits = s.play.bestSplits
	if allocations := alloctest.Count(5, s.play.drawSpeedrun); allocations > 0 {
		t.Errorf("the timer and the input display allocate %v times a frame", allocations)
	}
}

func TestEveryMoveHasALessonThatFitsInEveryLanguage(t *testing.T) {
	s := newSession(t)
	for _, move := range platformer.Moves() {
		lesson := leveltest.Area("lesson", 0, 0, 3, 2)
		lesson.Properties = level.Properties{"move": move}
		s.open(scenetest.Abbey(t, []string{"...", "...", "###"}, leveltest.At("start", 1, 1), lesson))
		s.Wait(hintTicks)
		if taught := s.play.Road.Lessons[move]; len(taught) == 0 || s.play.hint.left == 0 || s.play.hint.prompts[0].Label != taught[0].Label {
			t.Fatalf("for %s the hint is %+v", move, s.play.hint)
		}
		s.ExpectToFitInEveryLanguage()
	}
}

func TestTheTowersLessonsFitInEveryLanguage(t *testing.T) {
	s := newSession(t)
	s.start(level.Dungeon)
	for _, move := range []string{"parry", "drink"} {
		if s.play.hint = (hint{prompts: s.play.Road.Lessons[move], left: hintTicks}); len(s.play.hint.prompts) == 0 {
			t.Fatalf("there is no lesson %q", move)
		}
		s.ExpectToFitInEveryLanguage()
	}
}

func TestTheResultsShowScoreTimeAndTreasureFound(t *testing.T) {
	s := newSession(t)
	s.start(level.Dungeon)
	*components.Findings.Get(s.play.Run.Game.World.ECS) = components.FindingsData{Chests: 2, AllChests: 3, AllSecrets: 1}
	figures := s.play.figures()
	for _, want := range []results.Figure{{Label: "results.score", Value: "0"}, {Label: "results.time", Value: ui.FormatTime(s.play.Run.Game.Result().Ticks)},
		{Label: "dungeon.chests", Value: "2/3"}, {Label: "dungeon.secrets", Value: "0/1"}} {
		if !slices.Contains(figures, want) {
			t.Errorf("%+v is not among %+v", want, figures)
		}
	}
}

func TestAClimbTellsTheFloorReachedAndRestartsAtTheFootOfAFreshTower(t *testing.T) {
	s := newSession(t)
	foot := s.host.Roads.Of(level.Dungeon).DailyLevel()
	s.open(foot)
	for range 120 {
		s.play.Step(command.Set{command.Up})
	}
	s.Frame()
	if figures := s.play.figures(); !slices.Contains(figures, results.Figure{Label: "endless.reached", Value: "1"}) {
		t.Errorf("figures %+v", figures)
	}
	first := s.play.Run.Game.Setup.Seed
	if s.Tap(platform.KeyR); s.play.Run.Game.World.Level != foot || s.play.Run.Game.Setup.Seed == first {
		t.Errorf("it restarted on %s with seed %d", s.play.Run.Game.World.Level.ID, first)
	}
}

func TestTheSoundsOfPlayExist(t *testing.T) {
	bank, err := audio.LoadBank(resources.Sounds)
	scenetest.Must(t, err)
	for _, name := range []string{soundPause, soundWon, soundLost, soundErrand} {
		if !bank.Has(name) {
			t.Errorf("no sound %q", name)
		}
	}
}

func TestTheControlsStayUpUntilThePlayerMovesThoughTheOpeningPressIsStillDown(t *testing.T) {
	s := newSession(t)
	p := s.start(level.Horde)
	s.Frame(scenetest.Down(platform.KeyE))
	s.Frame(scenetest.Up(platform.KeyE))
	if s.Wait(hintTicks); p.hint.left != hintTicks {
		t.Fatal("they went unread")
	}
	s.Tap(platform.KeyLeft)
	if s.Wait(hintTicks); p.hint.left != 0 {
		t.Error("they stayed after a step")
	}
}
