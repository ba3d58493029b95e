package scenes

import (
	"path/filepath"

	"threeroads/internal/crash"
	"threeroads/internal/ui"
	"threeroads/scenes/editor"
	"threeroads/scenes/overlay"
	"threeroads/scenes/scene"
)

// Rescue keeps what it can after Run has panicked. Nothing else may be asked of the app afterwards.
func (a *App) Rescue() error {
	if a.editing() {
		a.workshop.editor.Flush()
	}
	if open := a.playing(); open != nil {
		open.Rescue()
	}
	return a.recordings.Err()
}

// TellOf shows where an earlier session left its report, for a player who has no terminal.
// Only a certain crash is worth a dialog, and only the title is a place for one.
func (a *App) TellOf(report crash.Report) {
	h, folder := a.host, filepath.Dir(report.Log)
	h.Notices.Log(report.String())
	if !report.Traced || a.title == nil || h.Showing() != scene.Scene(a.title) {
		h.Notices.AddWith("crash.notice", folder)
		return
	}
	show := func() {
		if err := editor.Reveal(folder); err != nil {
			h.Notices.Add("crash.no_file_manager")
			h.Notices.Log(err.Error())
		}
	}
	overlay.Ask(h, overlay.Question{Heading: "crash.heading", Words: "crash.words", Value: report.Log, Grim: true},
		ui.Item{Label: "editor.close", Choose: a.title.Show},
		ui.Item{Label: "editor.show_folder", Choose: show},
	)
}
