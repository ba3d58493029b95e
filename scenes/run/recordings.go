package run

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"threeroads/scenes/notice"
)

// Recordings names a session's replay files. The first run has the name that was asked
// for. Later ones are numbered beside it, so that trying again never erases a win.
type Recordings struct {
	Path   string // empty if runs are not recorded
	number int    // of the last one named
	err    error
}

func (r *Recordings) next() string {
	if r.number++; r.number == 1 {
		return r.Path
	}
	extension := filepath.Ext(r.Path)
	path := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(r.Path, extension), r.number, extension)
	if _, err := os.Lstat(path); err == nil {
		return r.next()
	}
	return path
}

// Save writes a run, if runs are being recorded. Play goes on after a failure, which the player is told of.
func (r *Recordings) Save(ended *Run, notices *notice.Queue) {
	if r.Path == "" {
		return
	}
	path := r.next()
	if err := ended.Recorder.Replay().Save(path); err != nil {
		notices.AddWith("notice.unsaved", filepath.Base(path))
		r.err = errors.Join(r.err, fmt.Errorf("recording %s: %w", path, err))
	}
}

// Err is every failure to save, for the exit status.
func (r *Recordings) Err() error { return r.err }
