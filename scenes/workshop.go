package scenes

import (
	"context"
	"path/filepath"

	"threeroads/internal/edit/recovery"
	"threeroads/internal/level"
	"threeroads/internal/ui"
	"threeroads/scenes/browser"
	"threeroads/scenes/editor"
	"threeroads/scenes/scene"
)

// workshop is the level editor and the level browser. Each is nil until it is first opened.
type workshop struct {
	editor  *editor.Editor
	browser *browser.Browser
	unheed  context.CancelFunc // stops listening for a further signal; nil before the first
}

// The folders in the data folder.
const levelsFolder, recoveryFolder = "levels", "recovery"

// folder is empty, and so holds nothing, in a game with no data folder, such as a shot's.
func (a *App) folder(name string) string {
	if a.dataDir == "" {
		return ""
	}
	return filepath.Join(a.dataDir, name)
}

// Edit opens the editor on a file or, if path is empty, on a new level.
func (a *App) Edit(path string) error {
	if path == "" {
		return a.openEditor((*editor.Editor).Create)
	}
	return a.openEditor(func(e *editor.Editor) error { return e.Open(path) })
}

func (a *App) openEditor(open func(*editor.Editor) error) (err error) {
	if a.workshop.editor == nil {
		a.workshop.editor, err = editor.New(editor.Host{
			Kit: a.host.Tools, Stage: a.host.Stage, Levels: a.folder(levelsFolder), Recovery: a.folder(recoveryFolder), Reveal: editor.Reveal,
			Hear: a.host.Hear, Journal: a.host.Journal,
			Hints:  func(world level.World) []ui.Prompt { return a.roads.Of(world).Hints },
			Browse: a.showBrowser, Leave: a.goToTitle,
		})
	}
	if err == nil {
		err = open(a.workshop.editor)
	}
	if err == nil {
		a.host.Travel(a.workshop.editor)
	}
	return err
}

// showWorkshop is the title's way in. Work that was left unsaved comes first.
func (a *App) showWorkshop() {
	if len(recovery.List(a.folder(recoveryFolder))) > 0 && !a.host.Devices.InUse().IsPad {
		a.host.Check(a.Edit(""))
	} else {
		a.showBrowser()
	}
}

func (a *App) showBrowser() {
	err := a.loadTown()
	if a.workshop.browser == nil && err == nil {
		a.workshop.browser, err = browser.New(browser.Host{
			Kit: a.host.Kit, Folder: a.folder(levelsFolder), Backdrop: a.drawTown,
			Play: a.playBrowsed, Edit: a.editBrowsed,
			Create: func() { a.editBrowsed("", nil) }, Leave: a.goToTitle,
		})
	}
	if a.host.Check(err); err == nil {
		a.workshop.browser.Enter()
		a.host.Travel(a.workshop.browser)
	}
}

func (a *App) playBrowsed(path string, shipped *level.Level) {
	if shipped == nil {
		a.refuse(a.playFile(path))
	} else if a.host.Check(a.Play(shipped)); a.playing() != nil {
		a.origin = origin{play: a.playing(), browsed: true}
	}
}

// editBrowsed keeps a pad out of the editor, which it could neither work nor leave.
func (a *App) editBrowsed(path string, shipped *level.Level) {
	switch {
	case a.host.Devices.InUse().IsPad:
		a.host.Notices.Add("notice.no_pad_editing")
	case shipped == nil:
		a.refuse(a.Edit(path))
	default:
		a.host.Check(a.openEditor(func(e *editor.Editor) error { return e.Copy(shipped) }))
	}
}

// editing reports whether the editor is the scene.
func (a *App) editing() bool {
	return a.workshop.editor != nil && a.host.Showing() == scene.Scene(a.workshop.editor)
}

// enterWorkshop sets up a shot: the editor on a copy of its level, or the browser on the shipped levels.
func (a *App) enterWorkshop(shot Shot) error {
	if shot.Screen == ScreenEditor {
		return a.openEditor(func(e *editor.Editor) error { return e.Copy(shot.Setup.Level) })
	}
	if a.showBrowser(); a.host.Err() == nil {
		a.workshop.browser.Pose()
	}
	return a.host.Err()
}
