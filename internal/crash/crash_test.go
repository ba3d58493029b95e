package crash_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"threeroads/internal/command"
	"threeroads/internal/crash"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/replay"
	"threeroads/internal/sim/simtest"
)

const build = "threeroads of a test"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func overflow(depth int) int { return overflow(depth+1) + 1 } //nolint:staticcheck // it is meant never to end

// endings are the ways for a session to end, with what each leaves in the log.
var endings = map[string]struct {
	end  func()
	says string
}{
	"well":      {end: func() {}},
	"panic":     {func() { panic("in the loop") }, "panic: in the loop"},
	"goroutine": {func() { go panic("in the background"); select {} }, "panic: in the background"},
	"overflow":  {func() { debug.SetMaxStack(1 << 20); os.Exit(overflow(0)) }, "crash_test.overflow"},
	"silent":    {end: func() { os.Exit(9) }},
}

// TestSession is the process that the other tests run: it plays five ticks, and ends as it is told to.
func TestSession(t *testing.T) {
	ending, told := endings[os.Getenv("ENDING")]
	if !told {
		t.Skip("other tests run this")
	}
	reporter := crash.In(os.Getenv("FOLDER"), build)
	journal, err := reporter.Watch()
	must(t, err)
	game := simtest.Start(t, level.Dungeon, simtest.Room(8, 8), leveltest.At("start", 2, 2)).Game
	for range 5 {
		journal.Step(game, command.Set{command.Right}, game.Step)
	}
	// The journal's goroutine is not waited for by a process that dies.
	for played(os.Getenv("FOLDER")) < 5 {
		time.Sleep(time.Millisecond)
	}
	err = reporter.Catch(func() error { ending.end(); return nil })
	must(t, errors.Join(err, reporter.Close()))
}

func played(folder string) int {
	files, _ := filepath.Glob(filepath.Join(folder, fmt.Sprintf("*-%d.replay", os.Getpid())))
	for _, file := range files {
		if r, err := replay.Load(file); err == nil {
			return r.Result.Ticks
		}
	}
	return 0
}

func session(folder, ending string) (said string, err error) {
	process := exec.Command(os.Args[0], "-test.run=^TestSession$")
	process.Env = append(os.Environ(), "FOLDER="+folder, "ENDING="+ending)
	output, err := process.CombinedOutput()
	return string(output), err
}

func files(t *testing.T, folder string) int {
	entries, err := os.ReadDir(folder)
	must(t, err)
	return len(entries)
}

func TestASessionThatEndsWellLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	if said, err := session(folder, "well"); err != nil || files(t, folder) != 0 {
		t.Errorf("%d files are left (%v): %s", files(t, folder), err, said)
	}
}

func TestEveryKindOfCrashLeavesALogAndAReplayAndIsToldOfOnce(t *testing.T) {
	for _, name := range []string{"panic", "goroutine", "overflow", "silent"} {
		t.Run(name, func(t *testing.T) {
			folder, says := t.TempDir(), endings[name].says
			said, err := session(folder, name)
			reports := crash.In(folder, build).Earlier()
			if err == nil || len(reports) != 1 {
				t.Fatalf("%d reports (%v): %s", len(reports), err, said)
			}
			report := reports[0]
			log, err := os.ReadFile(report.Log)
			must(t, err)
			if !strings.HasPrefix(string(log), build) || !strings.Contains(string(log), says) || report.Traced != (says != "") {
				t.Errorf("%+v holds:\n%s", report, log)
			}
			if report.Traced && !strings.Contains(said, filepath.Base(report.Log)) {
				t.Errorf("it did not say where its log is:\n%s", said)
			}
			run, err := replay.Load(report.Replay)
			must(t, err)
			if err := run.Verify(); err != nil || run.Result.Ticks != 5 {
				t.Errorf("the replay has %d ticks: %v", run.Result.Ticks, err)
			}
			if again := crash.In(folder, build).Earlier(); len(again) > 0 || files(t, folder) != 2 {
				t.Errorf("told again of %v, with %d files", again, files(t, folder))
			}
		})
	}
}

func TestAGameThatIsStillRunningHasNotCrashed(t *testing.T) {
	folder := t.TempDir()
	running := crash.In(folder, build)
	_, err := running.Watch()
	must(t, err)
	if reports := crash.In(folder, build).Earlier(); len(reports) > 0 || files(t, folder) != 2 {
		t.Errorf("reported %v, and left %d files", reports, files(t, folder))
	}
	must(t, running.Close())
}

func TestOnlyTheLatestTenReportsAreKept(t *testing.T) {
	folder := t.TempDir()
	for day := 10; day < 23; day++ {
		for _, ending := range []string{".log", ".replay"} {
			must(t, os.WriteFile(filepath.Join(folder, fmt.Sprintf("2027-01-%dT120000Z-1%s", day, ending)), nil, 0o600))
		}
	}
	crash.In(folder, build).Earlier()
	if _, err := os.Stat(filepath.Join(folder, "2027-01-13T120000Z-1.log")); err != nil || files(t, folder) != 20 {
		t.Errorf("%d files are left: %v", files(t, folder), err)
	}
}

func TestAPanicIsStillShownWhenNoLogCanBeWritten(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	reporter := crash.In(filepath.Join(file, "crashes"), build)
	err := errors.Join(reporter.Catch(func() error { panic("lost") }), reporter.Close())
	if !errors.Is(err, crash.ErrCrashed) || !strings.Contains(err.Error(), "panic: lost") || !strings.Contains(err.Error(), "no log") {
		t.Errorf("got %v", err)
	}
}
