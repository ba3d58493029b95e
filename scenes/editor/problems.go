package editor

import (
	"errors"
	"image"
	"strconv"

	"threeroads/internal/edit"
	"threeroads/internal/fault"
	"threeroads/internal/gfx"
	"threeroads/internal/level/check"
	"threeroads/internal/ui/widget"
)

// checkAfter is the pause in the changes, in ticks, after which the map is checked.
const checkAfter = 20

// problems is what keeps the level from being played, found in the background.
type problems struct {
	list     []check.Problem
	quiet    int                  // ticks since the map changed
	checking chan []check.Problem // nil unless a check is under way
}

func (e *Editor) tickProblems() {
	p := &e.problems
	if len(p.checking) > 0 {
		p.list, p.checking = <-p.checking, nil
		e.refresh()
	}
	if p.checking != nil || e.gesture != nil {
		return
	}
	if p.quiet++; p.quiet == checkAfter {
		file, snapshot, found := e.fileName(), e.doc.Snapshot(), make(chan []check.Problem, 1)
		p.checking = found
		go func() { found <- check.Map(file, snapshot) }()
	}
}

func (e *Editor) checkNow() {
	e.problems = problems{list: check.Map(e.fileName(), e.doc.Snapshot()), quiet: checkAfter}
}

// showFault explains why the level cannot be played: by its problems, or else by the error itself.
func (e *Editor) showFault(err error) {
	if e.checkNow(); len(e.problems.list) == 0 {
		e.problems.list = []check.Problem{{Err: err}}
	}
	e.listProblems()
}

func (e *Editor) showProblems() {
	e.checkNow()
	e.listProblems()
}

func (e *Editor) listProblems() {
	const rows = 8
	list := e.problems.list
	if len(list) == 0 {
		e.tell(e.say("editor.no_problems"))
		return
	}
	e.show("editor.problems", wideDialog, func(f *widget.Form) {
		f.Note(e.say("editor.problems_words"), gfx.Color{})
		f.List(len(list), rows, func(i int) {
			row := widget.Control{ID: "problem." + strconv.Itoa(i), Icon: e.icons["problem"], Text: e.describe(list[i]), Do: func() { e.goTo(list[i]) }}
			if known, isKnown := errors.AsType[*fault.Error](list[i].Err); isKnown && known.Subject != "" {
				row.Tip = known.Error() // what exactly is wrong with that property or file
			}
			if at := list[i].At; at != nil {
				cell := edit.Thing{Feet: *at}.Cell()
				row.Aside = strconv.Itoa(cell.X) + ", " + strconv.Itoa(cell.Y)
			}
			f.Row(row)
		})
		f.Answers(widget.Answer{Label: "editor.close", Do: e.closeDialog})
	})
}

// describe names a problem's thing as the palette does, in place of its number and pixels.
func (e *Editor) describe(problem check.Problem) string {
	if thing, found := e.thing(problem.Object); found && thing.Class != "" {
		return e.nameOf("editor.class.", thing.Class) + ": " + e.explain(problem.Err)
	}
	return e.explain(problem.Err)
}

// explain words an error in the player's language, if it is one that a maker of levels is expected to meet. Nil is "".
func (e *Editor) explain(err error) string {
	known, isKnown := errors.AsType[*fault.Error](err)
	switch {
	case err == nil:
		return ""
	case !isKnown:
		return err.Error()
	case known.Kind == fault.NoProperty || known.Kind == fault.BadProperty:
		return e.Kit.Words.With("editor.fault."+string(known.Kind), e.nameOf("editor.property.", known.Subject))
	}
	return e.Kit.Words.With("editor.fault."+string(known.Kind), known.Subject)
}

// goTo leads to a problem: to its thing or place or, if the start is missing, to the start in the palette.
func (e *Editor) goTo(problem check.Problem) {
	e.closeDialog()
	e.warn(e.describe(problem))
	thing, found := e.thing(problem.Object)
	switch {
	case found:
		e.choose(selector)
		e.selected = thing.ID
		e.camera.centre(thing.Feet)
	case problem.At != nil:
		e.choose(selector)
		cell := edit.CellAt(*problem.At)
		e.area = edit.Span(cell, cell)
		e.camera.centre(*problem.At)
	case errors.Is(problem.Err, check.ErrNoStart):
		e.take(e.catalog.tabs[thingsTab][0])
	}
}

func (e *Editor) drawProblems() {
	for _, problem := range e.problems.list {
		if problem.At != nil {
			at := e.camera.toScreen(*problem.At).Add(image.Pt(8, -8-int(2*e.pulse())))
			e.canvas().Stand(e.icons["problem"], at, gfx.Style{})
		}
	}
}
