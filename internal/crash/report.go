package crash

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
)

// keptReports is how many a folder holds. The oldest go first.
const keptReports = 10

// Report is what a session left when it did not end well.
type Report struct {
	Log    string
	Replay string // empty if nothing had been played
	// Traced is false if the process went without a word: it was killed, the power failed, or a driver's own thread crashed.
	Traced bool
}

func reportAt(stem string) Report {
	report := Report{Log: stem + logEnding}
	log, _ := os.ReadFile(report.Log) // one that cannot be read shows no trace
	report.Traced = bytes.Contains(log, []byte("\ngoroutine "))
	if _, err := os.Stat(stem + replayEnding); err == nil {
		report.Replay = stem + replayEnding
	}
	return report
}

func (r Report) where() string {
	if r.Replay == "" {
		return "The log is " + r.Log
	}
	return "The log is " + r.Log + "\nThe replay that led to it is " + r.Replay
}

func (r Report) String() string {
	if r.Traced {
		return "an earlier session crashed.\n" + r.where()
	}
	return "an earlier session was cut short, and left no trace of why.\n" + r.where()
}

// Earlier returns, oldest first and only once, the reports of the sessions that have ended badly.
func (r *Reporter) Earlier() (untold []Report) {
	folder, kept := filepath.Dir(r.stem), 0
	entries, _ := os.ReadDir(folder) // with no folder there are none
	for _, entry := range slices.Backward(entries) {
		stem, isLog := strings.CutSuffix(filepath.Join(folder, entry.Name()), logEnding)
		if !isLog {
			continue
		}
		switch err := removeAbandoned(stem + markerEnding); {
		case err == nil:
			untold = slices.Insert(untold, 0, reportAt(stem))
		case !errors.Is(err, fs.ErrNotExist):
			continue // that game is still running
		case kept >= keptReports:
			discard(stem)
		}
		kept++
	}
	return untold
}

// removeAbandoned fails while the marker's session is running.
func removeAbandoned(path string) error {
	marker := flock.New(path, flock.SetFlag(os.O_RDWR))
	if got, err := marker.TryLock(); !got {
		return cmp.Or(err, fs.ErrExist)
	}
	return errors.Join(marker.Unlock(), os.Remove(path))
}
