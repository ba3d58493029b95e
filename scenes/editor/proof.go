package editor

import (
	"context"
	"image"
	"strconv"
	"sync/atomic"

	"threeroads/components"
	"threeroads/internal/clock"
	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/solve"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
)

// survivalTicks is how long a level with no end must be survived.
const survivalTicks = 60 * clock.TicksPerSecond

// proof is the solver's work on the level.
type proof struct {
	search *search       // nil unless it is running
	route  []image.Point // the player's feet at each tick, until the map changes
	shown  int           // the interface's age when the route was found
}

type search struct {
	cancel context.CancelFunc
	tried  atomic.Int64
	done   chan verdict
}

type verdict struct {
	run *replay.Replay
	err error
}

func (e *Editor) prove() {
	if e.world.Name == level.Town {
		e.tell(e.say("editor.nothing_to_win"))
		return
	}
	e.Flush()
	if e.checkNow(); len(e.problems.list) > 0 {
		e.showProblems()
		return
	}
	setup, err := e.setup(e.fileName(), e.doc.Snapshot())
	if err != nil {
		e.showFault(err)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	s := &search{cancel: cancel, done: make(chan verdict, 1)}
	go func() {
		defer cancel()
		run, err := solve.Solve(ctx, setup, solve.Options{Ticks: survivalTicks, Progress: func(tried int) { s.tried.Store(int64(tried)) }})
		s.done <- verdict{run, err}
	}()
	e.show("editor.proving", narrowDialog, func(f *widget.Form) {
		f.Note(e.Kit.Words.With("editor.tried", strconv.FormatInt(s.tried.Load(), 10)), gfx.Color{})
		f.Add(widget.Control{Look: widget.Well, Box: f.Room(8), Paint: e.drawBusy})
		f.Answers(e.cancelAnswer())
	})
	e.proof = proof{search: s}
}

// stop abandons a search, if one is running.
func (p *proof) stop() {
	if p.search != nil {
		p.search.cancel()
		p.search = nil
	}
}

// drawBusy sweeps to and fro, since a search cannot know how much is left.
func (e *Editor) drawBusy(box image.Rectangle) {
	width := box.Dx() / 4
	e.canvas().Fill(gfx.Box(box.Min.X+int(e.pulse()*float64(box.Dx()-width)), box.Min.Y, width, box.Dy()).Inset(2), proofColor)
}

func (e *Editor) tickProof() {
	s := e.proof.search
	if s == nil {
		return
	}
	select {
	case v := <-s.done:
		e.closeDialog()
		e.report(v)
	default:
	}
	e.refresh()
}

func (e *Editor) report(v verdict) {
	if v.err != nil {
		e.inform("editor.no_route", e.say("editor.no_route_words"), v.err.Error())
		return
	}
	for frames := v.run.Frames(); frames.Next(); {
		e.proof.route = append(e.proof.route, image.Pt(frames.Poses[0].X, frames.Poses[0].Y))
	}
	e.proof.shown = e.Kit.Age
	news := "editor.survived"
	if v.run.Result.Outcome == components.Won.String() {
		news = "editor.proved"
	}
	e.tell(e.Kit.Words.With(news, ui.FormatTime(v.run.Result.Ticks)))
}

// drawProof draws the route, and the player following it over and over.
func (e *Editor) drawProof() {
	const every, lift = 3, 9 // ticks to a segment; pixels above the ground, which is clear of its grass
	route, up := e.proof.route, image.Pt(0, lift)
	for i := 0; i+1 < len(route); i += every {
		e.line(route[i].Sub(up), route[min(i+every, len(route)-1)].Sub(up), proofColor)
	}
	if len(route) > 0 {
		look, feet := e.catalog.kind(level.StartClass).picture(e), route[(e.Kit.Age-e.proof.shown)%len(route)]
		e.canvas().Stretch(look.sprite, e.camera.box(look.box.Add(feet)), gfx.Style{Fade: 0.25})
		e.knob(route[len(route)-1].Sub(up), proofColor)
	}
}
