// Package crash sees to it that a crash leaves a log and the replay that led to it.
//
// Only a panic on the main goroutine can be caught. So a session writes both files as it goes, and removes them if it
// ends well: the runtime adds its last words to the log, and the replay is a journal.
package crash

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"runtime/pprof"
	"time"

	"github.com/gofrs/flock"

	"threeroads/internal/replay"
)

// The files of one report share a name. The marker is there until a later session has told of the crash, and is
// locked until this one ends.
const logEnding, replayEnding, markerEnding = ".log", ".replay", ".open"

// ErrCrashed is what Catch and Close wrap after a panic.
var ErrCrashed = errors.New("the game has crashed")

// Reporter writes one process's report.
type Reporter struct {
	stem, build string
	log         *os.File // nil until it is needed
	marker      *flock.Flock
	journal     *replay.Journal
	crashed     bool
	unwritten   error // why a panic is not in the log
}

// In reports to a folder, and touches nothing yet. The build is the first line of a log.
func In(folder, build string) *Reporter {
	name := fmt.Sprintf("%s-%d", time.Now().UTC().Format("2006-01-02T150405Z"), os.Getpid())
	stem := filepath.Join(folder, name)
	return &Reporter{stem: stem, build: build, marker: flock.New(stem + markerEnding)}
}

// Watch prepares for the crashes that cannot be caught: a panic on another goroutine, a fatal error, a fault in C.
// Play must go through the journal that it returns, which is nil after an error.
func (r *Reporter) Watch() (*replay.Journal, error) {
	if err := r.openLog(); err != nil {
		return nil, err
	}
	if err := r.marker.Lock(); err != nil {
		return nil, err
	}
	if err := debug.SetCrashOutput(r.log, debug.CrashOptions{}); err != nil {
		return nil, err
	}
	// No code of ours runs after such a crash. But the runtime prints a goroutine's labels, which those that it starts inherit.
	if err := os.Setenv("GODEBUG", "tracebacklabels=1,"+os.Getenv("GODEBUG")); err != nil {
		return nil, err
	}
	pprof.SetGoroutineLabels(pprof.WithLabels(context.Background(), pprof.Labels("crash log, beside its replay", r.log.Name())))
	r.journal = replay.NewJournal(r.stem + replayEnding)
	return r.journal, nil
}

func (r *Reporter) openLog() (err error) {
	if r.log != nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(r.stem), 0o700); err != nil {
		return err
	}
	if r.log, err = os.OpenFile(r.stem+logEnding, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err != nil {
		return err
	}
	_, err = fmt.Fprintf(r.log, "%s\n\n", r.build)
	return err
}

// Catch does some work. If that panics, it logs the panic and returns it, with its stack, as an error.
func (r *Reporter) Catch(work func() error) (err error) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		trace := fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack())
		r.crashed, err = true, fmt.Errorf("%w\n%s", ErrCrashed, trace)
		if r.unwritten = r.openLog(); r.unwritten == nil {
			_, r.unwritten = fmt.Fprintln(r.log, trace)
		}
	}()
	return work()
}

// Close removes the files and returns nil, unless a panic was caught. Then its error says where they are.
func (r *Reporter) Close() error {
	var lost error
	if r.journal != nil {
		lost = errors.Join(r.journal.Close(), debug.SetCrashOutput(nil, debug.CrashOptions{}))
	}
	// Either may never have been opened, and neither has anything unwritten. Windows will not remove a file that is open.
	_, _ = r.log.Close(), r.marker.Close()
	switch {
	case !r.crashed && r.log != nil:
		discard(r.stem)
		return nil
	case !r.crashed:
		return nil
	case r.unwritten != nil:
		return fmt.Errorf("%w, and no log could be written: %w", ErrCrashed, r.unwritten)
	}
	return errors.Join(fmt.Errorf("%w.\n%s", ErrCrashed, reportAt(r.stem).where()), lost)
}

// discard passes over a file that was never made, or that another copy of the game has removed first.
func discard(stem string) {
	for _, ending := range []string{markerEnding, replayEnding, logEnding} {
		_ = os.Remove(stem + ending)
	}
}
