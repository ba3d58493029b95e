package editor

import (
	"threeroads/internal/gfx"
	"threeroads/internal/platform"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
)

// The widths that a dialog may have, in pixels.
const narrowDialog, usualDialog, wideDialog = 220, 320, 430

// show opens a dialog. Its rows work on copies, and only its first answer touches the map, so cancelling changes nothing.
func (e *Editor) show(heading string, width int, build func(f *widget.Form)) {
	e.closeDialog()
	e.dialog = &widget.Dialog{Heading: heading, Width: width, Build: build, Cancel: e.closeDialog}
}

func (e *Editor) closeDialog() {
	e.proof.stop()
	e.dialog = nil
}

func (e *Editor) cancelAnswer() widget.Answer {
	return widget.Answer{Label: "editor.cancel", Do: e.closeDialog}
}

// accept is the answer that makes a dialog's change, as one step. If it returns a complaint, the dialog stays open and nothing changes.
func (e *Editor) accept(label string, change func() (complaint string)) widget.Answer {
	return widget.Answer{Label: label, Do: func() {
		asking := e.dialog
		if asking.Complaint = change(); asking.Complaint != "" {
			e.doc.Rollback()
			return
		}
		e.doc.Commit()
		if e.dialog == asking {
			e.closeDialog()
		}
	}}
}

// inform shows some words, and the detail behind them.
func (e *Editor) inform(heading, words, detail string) {
	e.show(heading, usualDialog, func(f *widget.Form) {
		f.Note(words, widget.Paper)
		f.Note(detail, ui.Faint().Color)
		f.Answers(widget.Answer{Label: "editor.close", Do: e.closeDialog})
	})
}

// entry is a line of the menu.
type entry struct {
	id    string
	chord widget.Chord
	do    func()
}

func (e *Editor) entries() []entry {
	return []entry{
		{"editor.new", widget.Ctrl(platform.KeyN), e.showNew},
		{"editor.open", widget.Ctrl(platform.KeyO), func() { e.Guard(e.Browse) }},
		{"editor.save", widget.Ctrl(platform.KeyS), func() { e.save() }},
		{"editor.save_copy", widget.Chord{}, e.showSaveCopy},
		{"editor.share", widget.Chord{}, e.share},
		{"editor.settings", widget.Key(platform.KeyF2), e.showSettings},
		{"editor.resize", widget.Key(platform.KeyF3), e.showResize},
		{"editor.pictures", widget.Chord{}, e.showPictures},
		{"editor.export", widget.Chord{}, e.showExport},
		{"editor.help", widget.Key(platform.KeyF1), e.showHelp},
		{"editor.leave", widget.Ctrl(platform.KeyQ), func() { e.Guard(e.Leave) }},
	}
}

func (e *Editor) showMenu() {
	e.show("editor.menu", narrowDialog, func(f *widget.Form) {
		for _, line := range e.entries() {
			f.Row(widget.Control{ID: line.id, Text: e.say(line.id), Aside: chordName(line.chord), Do: func() {
				e.closeDialog()
				line.do()
			}})
		}
		f.Answers(widget.Answer{Label: "editor.close", Do: e.closeDialog})
	})
}

// shortcut takes the keys that have no button on the screen.
func (e *Editor) shortcut(chord widget.Chord) {
	lines := append(e.entries(),
		entry{chord: widget.Ctrl(platform.KeyC), do: e.copySelection},
		entry{chord: widget.Ctrl(platform.KeyX), do: func() { e.copySelection(); e.deleteSelection() }},
		entry{chord: widget.Ctrl(platform.KeyV), do: e.startPaste},
		entry{chord: widget.Ctrl(platform.KeyA), do: func() { e.choose(selector); e.area = e.doc.Bounds() }},
	)
	for _, line := range lines {
		if line.chord == chord && chord != (widget.Chord{}) {
			e.command(line.do)()
			e.aim(e.cursor)
		}
	}
}

func (e *Editor) showHelp() {
	const lineHeight, split = 12, 150 // pixels
	e.show("editor.help", wideDialog, func(f *widget.Form) {
		f.Note(e.say("editor.help_words"), widget.Paper)
		for _, name := range []string{"use", "erase", "pan", "zoom", "fine", "cursor", "palette", "clipboard", "undo", "play", "buttons"} {
			row := f.Room(lineHeight)
			f.Add(widget.Control{Look: widget.Label, Color: widget.Gold, Text: e.say("editor.keys." + name), Box: gfx.Box(0, row.Min.Y, split, lineHeight)})
			row.Min.X = split
			f.Add(widget.Control{Look: widget.Label, Text: e.say("editor.does." + name), Box: row})
		}
		f.Answers(widget.Answer{Label: "editor.close", Do: e.closeDialog})
	})
}
