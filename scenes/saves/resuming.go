package saves

import (
	"fmt"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/store"
	"threeroads/internal/timeline"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/play"
	"threeroads/scenes/run"
	"threeroads/scenes/view"
)

// resuming plays a save's commands again, so that the run goes on as one replay and can still be verified.
type resuming struct {
	host   *play.Host
	back   func()
	behind func(fraction float64)
	save   store.Save
	saved  *replay.Replay
	frames *replay.Cursor
	run    *run.Run
	trail  view.Trail
}

func resume(h *play.Host, save store.Save) {
	if save.Slot == run.StorySlot(level.Town) { // the story itself holds all that a walk there has changed
		h.Ways.Town()
		return
	}
	r := &resuming{host: h, back: h.Return(), behind: overlay.Beneath(h.Showing()), save: save}
	var err error
	if r.saved, err = h.Store.SavedRun(save); err != nil {
		r.fail(err)
		return
	}
	setup, err := r.saved.Setup()
	if err == nil {
		r.run, err = run.Start(setup)
	}
	if err != nil {
		r.fallBack(err)
		return
	}
	r.frames = r.saved.Frames()
	r.run.Recorder.Rewound, r.run.Recorder.Slowed = r.saved.Rewound, r.saved.Slowed
	h.FollowFeats(r.run)
	if !r.catchUp() {
		h.Show(r)
	}
}

func (r *resuming) Name() string { return "save.continue" }
func (r *resuming) Tick()        {}

func (r *resuming) Update(in input.Frame) {
	if in.Pressed.Has(input.Back) {
		r.back()
		return
	}
	r.catchUp()
}

// catchUp reports whether it has finished, and shown another scene.
func (r *resuming) catchUp() bool {
	rewinds := r.host.Store.Settings().Assists.Rewind
	for effort := sim.FrameEffort; effort > 0; effort -= r.run.Game.Effort() {
		if !r.frames.Next() {
			r.arrive()
			return true
		}
		r.run.Recorder.AllowRewind(rewinds && r.saved.Result.Ticks-r.run.Game.Result().Ticks <= timeline.RewindTicks)
		r.host.Advance(r.run, r.host.Roads.Of(r.saved.World), r.frames.Commands)
		r.run.Feats.Recall(r.run.Game.World)
		r.trail.Follow(r.run.Game.World)
	}
	return false
}

func (r *resuming) arrive() {
	if got := r.run.Recorder.Replay().Result; got != r.saved.Result {
		r.fallBack(fmt.Errorf("it was saved at %+v, but playing it gives %+v", r.saved.Result, got))
		return
	}
	p, err := play.Begin(r.host, r.run)
	if err != nil {
		r.fail(err)
		return
	}
	p.View.Retrace(&r.trail)
	p.TakeUp(r.save)
	p.Await()
}

// fallBack goes on from the checkpoint of a save whose commands no longer give the same run.
// With no checkpoint there is nothing to carry over, and so a level starts afresh and is ranked.
func (r *resuming) fallBack(cause error) {
	h, saved, at := r.host, r.saved, r.save.Place.Checkpoint
	h.Notices.Log(fmt.Sprintf("the save of %s cannot be played again: %v", r.save.Slot, cause))
	lvl, err := level.Parse(saved.Level+".tmx", []byte(saved.Map))
	if err != nil {
		r.fail(err)
		return
	}
	setup, told := saved.SetupOn(lvl, h.Store.Stats(lvl.World)), "notice.resumed"
	setup.From = &at
	if r.save.Place.Over || at.SamePlace(sim.Checkpoint{}) {
		setup.Level, setup.From, told = h.Roads.Of(lvl.World).Afresh(lvl, saved.Result.Outcome == components.Won.String()), nil, "notice.restarted"
	}
	p, err := play.Open(h, setup)
	if err != nil {
		r.fail(err)
		return
	}
	if p.HideHint(); setup.From != nil { // otherwise it may be another level, with a slot of its own
		p.TakeUp(r.save)
	}
	h.Notices.Add(told)
}

// fail leaves the save as it is.
func (r *resuming) fail(cause error) {
	r.host.Notices.Add("notice.save_lost")
	r.host.Notices.Log(fmt.Sprintf("the save of %s: %v", r.save.Slot, cause))
	r.back()
}

func (r *resuming) Draw(fraction float64) {
	const width = 200
	kit, box := r.host.Kit, gfx.Box((gfx.Width-width)/2, overlay.Middle-14, width, ui.RowHeight)
	r.behind(fraction)
	kit.Dim(overlay.Dimming)
	kit.Panel(gfx.Box(box.Min.X, box.Min.Y, width, 28).Inset(-8))
	kit.Label(kit.Display, kit.Words.Text("save.loading"), box, ui.Gold().Aligned(text.Centre))
	r.host.Stage.HUD.Bar(gfx.Box(box.Min.X, box.Max.Y+4, width, 3), r.run.Game.Result().Ticks, r.saved.Result.Ticks, ui.Gold().Lower)
}
