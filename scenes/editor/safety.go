package editor

import (
	"threeroads/internal/edit/recovery"
	"threeroads/internal/ui/widget"
)

const askSave = "editor.ask_save"

// Guard runs a way out of the level: at once if nothing has changed, and otherwise after asking.
func (e *Editor) Guard(leave func()) {
	if e.playtest != nil {
		e.endPlaytest("")
	}
	e.finishGesture()
	e.cancel()
	goOn := func() {
		e.closeDialog()
		e.discardCopy()
		leave()
	}
	if !e.doc.Dirty() {
		goOn()
		return
	}
	e.Flush()
	e.show(askSave, usualDialog, func(f *widget.Form) {
		f.Note(e.Kit.Words.With("editor.ask_save_words", e.levelName()), widget.Paper)
		f.Answers(widget.Answer{Label: "editor.save", Do: func() {
			if e.save() {
				goOn()
			}
		}}, widget.Answer{Label: "editor.discard", Do: func() {
			e.doc.MarkSaved() // so that no copy is kept of what was given up
			goOn()
		}}, e.cancelAnswer())
	})
	e.refresh()
}

// Asking reports whether Guard is waiting for an answer.
func (e *Editor) Asking() bool { return e.Name() == askSave }

// Flush brings the recovery copy up to date, before something from which the editor might not come back.
func (e *Editor) Flush() { e.noteCopyFault(e.keeper.Flush(e.doc, e.path)) }

func (e *Editor) discardCopy() { e.noteCopyFault(e.keeper.Discard()) }

func (e *Editor) noteCopyFault(err error) {
	if err != nil {
		e.warn(e.Kit.Words.With("editor.no_autosave", err.Error()))
	}
}

// offerRecovery asks about the newest level that an earlier session left unsaved, if there is one.
func (e *Editor) offerRecovery() {
	behind := e.dialog
	back := func() { e.dialog = behind }
	for _, kept := range recovery.List(e.Recovery) {
		m, origin, _ := kept.Read() // a missing image will be among its problems; an unreadable copy is left where it is
		if m == nil {
			continue
		}
		e.show("editor.recover", usualDialog, func(f *widget.Form) {
			f.Note(e.Kit.Words.With("editor.recover_words", nameOfMap(m, origin)), widget.Paper)
			f.Answers(widget.Answer{Label: "editor.recover_now", Do: func() {
				if kept.Claim() != nil { // another editor has recovered it meanwhile
					kept = recovery.New(e.Recovery)
				}
				e.startSession(m, origin)
				e.doc.MarkUnsaved()
				e.keeper = recovery.Keep(kept)
			}}, widget.Answer{Label: "editor.discard", Do: func() {
				e.noteCopyFault(kept.Discard())
				back()
			}}, widget.Answer{Label: "editor.later", Do: back})
		})
		e.dialog.Cancel = back
		break
	}
	e.refresh()
}
