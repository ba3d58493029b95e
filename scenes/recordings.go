package scenes

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// recordings names a session's replay files. The first run has the name that was asked
// for. Later ones are numbered beside it, so that trying again never erases a win.
type recordings struct {
	path   string
	number int // of the last one named
}

func (r *recordings) next() string {
	if r.number++; r.number == 1 {
		return r.path
	}
	extension := filepath.Ext(r.path)
	path := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(r.path, extension), r.number, extension)
	if _, err := os.Lstat(path); err == nil {
		return r.next()
	}
	return path
}

// saveRecording writes a run, if runs are being recorded. Play goes on after a failure, which the exit status reports.
func (a *App) saveRecording(ended *run) {
	if a.recordings.path == "" {
		return
	}
	path := a.recordings.next()
	if err := ended.recorder.Replay().Save(path); err != nil {
		a.notices.add(notice{"notice.unsaved", filepath.Base(path)})
		a.err = errors.Join(a.err, fmt.Errorf("recording %s: %w", path, err))
	}
}
