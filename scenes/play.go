package scenes

import (
	"cmp"
	"math/rand/v2"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/daily"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/split"
	"threeroads/internal/story"
	"threeroads/internal/ui"
	"threeroads/scenes/view"
	"threeroads/scenes/view/worlds"
)

const (
	// DefaultSeed is the seed of a world that does not draw fresh ones.
	DefaultSeed = 1
	// lingerTicks lets a fall or a triumph be seen before the results cover it.
	lingerTicks = 50
)

// The sounds of play that no event in the world causes, from resources/sounds.
const (
	soundPause = "pause"
	soundWon   = "win"
	soundLost  = "lose"
)

// play is a level being played.
type play struct {
	app      *App
	road     *road
	run      *run
	view     *view.View
	hint     hint
	missions *missions
	day      daily.Day // of a daily run
	retry    retry
	race     race
	autosave autosave
	origin   origin
	story    *story.Follower // nil in a run that is no part of one
	chosen   command.Set     // in a menu, for the next tick

	bestSplits split.Splits
	seated     int // players that the devices are shared between
	rewinding  bool

	record    record // this run against the earlier best, once it is settled
	settled   bool
	lingered  int
	padWanted bool // the player has been told that a pad is missing
}

// Play starts a level.
func (a *App) Play(lvl *level.Level) error {
	return a.open(a.setupOf(lvl, a.seedFor(lvl)))
}

// setupOf is what every new run starts from.
func (a *App) setupOf(lvl *level.Level, seed uint64) sim.Setup {
	return sim.Setup{Level: lvl, Stats: a.config.Store.Stats(lvl.World), Seed: seed, Players: a.config.Players, Difficulty: a.assists().Difficulty}
}

func (a *App) open(setup sim.Setup) error {
	started, err := startRun(setup)
	if err != nil {
		return err
	}
	return a.begin(started)
}

// begin shows a run, at whatever tick it has reached.
func (a *App) begin(started *run) (err error) {
	p := &play{app: a, run: started, day: daily.Of(started.game.Setup.Seed), seated: started.game.Players()}
	p.road = a.roadOf(p.level().World)
	if p.view, err = worlds.Open(a.stage, started.game); err != nil {
		return err
	}
	if a.play != nil {
		a.play.missions.save() // before they are read again
	}
	if p.missions, err = a.loadMissions(started.game); err != nil {
		return err
	}
	p.view.Best, p.hint = p.best().Score, hint{prompts: p.road.Hints, left: hintTicks}
	if started.feats == nil {
		a.followFeats(started)
	}
	a.travel(p)
	p.joinStory()
	p.summonBest()
	p.loadSplits()
	p.startAutosave() // only now has the last level been saved
	return nil
}

func (a *App) seedFor(lvl *level.Level) uint64 {
	switch road := a.roadOf(lvl.World); {
	case a.config.Seed != nil:
		return *a.config.Seed
	case road.FreshSeed || lvl.ID == road.Daily:
		return uint64(rand.Uint32()) // short enough to read out and type after --seed
	}
	return DefaultSeed
}

func (p *play) level() *level.Level { return p.run.game.Setup.Level }
func (p *play) name() string        { return "" }

func (p *play) update(in input.Frame) {
	if a := p.app; !p.padWanted && !a.devices.HasDevice(p.seated-1) {
		p.padWanted = true
		a.notices.add(notice{id: "notice.pad_wanted"})
	}
	if in.Pressed.Has(input.Join) {
		p.askForPartner()
	}
	if in.Pressed.Has(input.Restart) {
		p.restart()
	}
	if in.Pressed.Has(input.Inventory) {
		p.showInventory()
	}
	if in.Interrupted || in.Pressed.Has(input.Pause) {
		p.pause()
	}
}

func (p *play) tick() {
	commands := p.app.devices.Commands()
	if p.heldBack() {
		return
	}
	for player := range commands {
		commands[player] |= p.chosen[player]
	}
	p.chosen = command.Set{}
	p.hint.tick(commands)
	p.step(p.assisted(p.view.Intercept(commands)))
	p.watchCheckpoints(commands)
	p.teachDrinking()
	if !p.run.game.Over() || p.setOut() {
		return
	}
	if p.lingered == 0 {
		p.settle()
		p.app.sound(jingle(p.run.game.Result().Outcome))
	}
	if p.road.JumpRetries && p.run.game.Result().Outcome == components.Lost && p.retry.asked(commands) {
		p.restart()
		return
	}
	if p.run.game.World.Resumable() && p.retry.asked(commands) {
		p.resume()
		return
	}
	if p.lingered++; p.lingered >= lingerTicks {
		p.showResults()
	}
}

func jingle(outcome components.Outcome) string {
	if outcome == components.Won {
		return soundWon
	}
	return soundLost
}

// step runs one tick, and passes what happened to the screen, the speakers and the pads.
func (p *play) step(commands command.Set) {
	a := p.app
	p.run.step(commands, p.road.Splits)
	p.followSeats()
	p.teachMoves()
	p.missions.tick(p.run.game, commands)
	p.view.SoundCues = a.config.Store.Settings().SoundCues
	p.view.Tick()
	p.moveGhost()
	p.countFeats()
	p.followStory()
	for _, cue := range p.view.Cues() {
		a.mixer.Play(cue.Sound, float32(cue.Volume), float32(cue.Pan))
		if cue.Rumble == 0 || !a.window.Capabilities().Rumble {
			continue
		}
		for pad := range a.devices.PadsInHand() {
			a.rumble(pad, cue.Rumble, cue.RumbleTicks)
		}
	}
}

// restart begins the level again in place, from any state.
func (p *play) restart() {
	a := p.app
	a.sound(ui.SoundConfirm)
	if p.story != nil && p.inTown() { // what has been said and bought there stands
		a.resumeStory()
		return
	}
	if !p.settled {
		p.keepRun()
	}
	p.missions.restart()
	p.missions.save()
	again, err := p.run.again(p.restartRace(cmp.Or(p.day.Seed, a.seedFor(p.level()))), a.assists().Difficulty)
	if err != nil {
		a.check(err)
		return
	}
	p.run, p.autosave.played = again, false
	p.autosave.reached = again.game.Checkpoint()
	a.followFeats(again)
	p.loadSplits()
	p.view.Reset(p.run.game)
	p.view.Best, p.settled, p.lingered, p.retry = p.best().Score, false, 0, retry{}
	a.show(p)
}

func (p *play) draw(fraction float64) {
	if p.rewinding {
		fraction = 1 // between ticks, things would be drawn moving forwards
	}
	p.drawWorld(fraction)
	p.drawRewind()
	p.hint.draw(p.app.ui)
}

func (p *play) drawWorld(fraction float64) {
	p.view.Draw(fraction)
	p.drawXRay()
	p.view.DrawHUD()
	p.missions.draw()
	p.drawDay()
	p.drawSpeedrun()
}
