package scenes

import (
	"fmt"
	"slices"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

// catchUpTicks is how much of a saved run is played again in one frame: half a minute.
const catchUpTicks = 30 * sim.TicksPerSecond

// resuming plays a save's commands again, so that the run goes on as one replay and can still be verified.
type resuming struct {
	app    *App
	from   scene
	behind func(fraction float64)
	save   store.Save
	saved  *replay.Replay
	frames *replay.Cursor
	run    *run
}

func (a *App) resume(save store.Save) {
	if save.Slot == string(level.Town)+storySlot { // the story itself holds all that a walk there has changed
		a.resumeStory()
		return
	}
	r := &resuming{app: a, from: a.scene, behind: a.beneath(), save: save}
	var err error
	if r.saved, err = a.config.Store.SavedRun(save); err != nil {
		r.fail(err)
		return
	}
	setup, err := r.saved.Setup()
	if err == nil {
		r.run, err = startRun(setup)
	}
	if err != nil {
		r.fallBack(err)
		return
	}
	r.frames = r.saved.Frames()
	r.run.recorder.Rewound, r.run.recorder.Slowed = r.saved.Rewound, r.saved.Slowed
	a.followFeats(r.run)
	if !r.catchUp() {
		a.show(r)
	}
}

func (r *resuming) name() string { return "save.continue" }
func (r *resuming) tick()        {}

func (r *resuming) update(in input.Frame) {
	if in.Pressed.Has(input.Back) {
		r.app.show(r.from)
		return
	}
	r.catchUp()
}

// catchUp reports whether it has finished, and shown another scene.
func (r *resuming) catchUp() bool {
	for range catchUpTicks {
		if !r.frames.Next() {
			r.arrive()
			return true
		}
		r.run.step(r.frames.Commands, r.app.roadOf(r.saved.World).Splits)
		r.run.feats.Recall(r.run.game.World)
	}
	return false
}

// arrive shows the results that the save was made at, or else pauses, so that the player is not thrown into a leap.
func (r *resuming) arrive() {
	if got := r.run.recorder.Replay().Result; got != r.saved.Result {
		r.fallBack(fmt.Errorf("it was saved at %+v, but playing it gives %+v", r.saved.Result, got))
		return
	}
	p := r.begin(r.run)
	switch {
	case p == nil:
	case p.run.game.Over():
		p.settled, p.record = true, record{p.best(), p.best()}
		p.showResults()
	default:
		p.pause()
	}
}

func (r *resuming) begin(resumed *run) *play {
	if err := r.app.begin(resumed); err != nil {
		r.fail(err)
		return nil
	}
	p := r.app.play
	p.autosave.slot, p.autosave.last, p.hint.left = r.save.Slot, r.save, 0
	return p
}

// fallBack goes on from the checkpoint of a save whose commands no longer give the same run.
// With no checkpoint there is nothing to carry over, and so a level starts afresh and is ranked.
func (r *resuming) fallBack(cause error) {
	a, saved, at := r.app, r.saved, r.save.Place.Checkpoint
	a.log(fmt.Sprintf("the save of %s cannot be played again: %v", r.save.Slot, cause))
	lvl, err := level.Parse(saved.Level+".tmx", []byte(saved.Map))
	if err != nil {
		r.fail(err)
		return
	}
	setup, told := saved.SetupOn(lvl, a.config.Store.Stats(lvl.World)), "notice.resumed"
	setup.From = &at
	if r.save.Place.Over || at.SamePlace(sim.Checkpoint{}) {
		setup.Level, setup.From, told = a.roadOf(lvl.World).afresh(lvl, saved.Result.Outcome == components.Won.String()), nil, "notice.restarted"
	}
	started, err := startRun(setup)
	if err != nil {
		r.fail(err)
	} else if p := r.begin(started); p != nil {
		if setup.From == nil {
			p.startAutosave() // it may be another level
		}
		a.notices.add(notice{id: told})
	}
}

// afresh is today's version of a level that an old save holds, or the one after it if it was won.
func (r *road) afresh(saved *level.Level, won bool) *level.Level {
	i := slices.IndexFunc(r.levels, func(l *level.Level) bool { return l.ID == saved.ID })
	switch {
	case i < 0:
		return saved
	case won && i+1 < len(r.levels):
		return r.levels[i+1]
	}
	return r.levels[i]
}

// fail leaves the save as it is.
func (r *resuming) fail(cause error) {
	r.app.notices.add(notice{id: "notice.save_lost"})
	r.app.log(fmt.Sprintf("the save of %s: %v", r.save.Slot, cause))
	r.app.show(r.from)
}

func (r *resuming) draw(fraction float64) {
	const width = 200
	kit, box := r.app.ui, gfx.Box((gfx.Width-width)/2, dialogMiddle-14, width, ui.RowHeight)
	r.behind(fraction)
	kit.Dim(dimming)
	kit.Panel(gfx.Box(box.Min.X, box.Min.Y, width, 28).Inset(-8))
	kit.Label(kit.Display, kit.Words.Text("save.loading"), box, ui.Gold().Aligned(text.Centre))
	r.app.stage.HUD.Bar(gfx.Box(box.Min.X, box.Max.Y+4, width, 3), r.run.game.Result().Ticks, r.saved.Result.Ticks, ui.Gold().Lower)
}
