package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"

	"threeroads/internal/level"
	"threeroads/internal/platform/platformtest"
)

// launches is how often each program is started, turn about. Its fastest counts, since other processes only add time.
const launches = 5

// BenchmarkLaunch times from exec to the first picture on the screen. The targets are 2 x-bare and 0.5 x-supertux.
func BenchmarkLaunch(b *testing.B) {
	s, bare := benchDesktop(b)
	programs := map[string][]string{"ours": {executable}, "bare": {bare}}
	if supertux, err := exec.LookPath("/usr/games/supertux2"); err == nil {
		programs["supertux"] = []string{supertux, "--window", "--geometry", "1440x810", "--userdir", b.TempDir()}
	} else {
		b.Log("install Debian's supertux to compare with it too")
	}
	times := map[string][]time.Duration{}
	for range launches {
		for name, program := range programs {
			s.whileShown(program, func(_ int, took time.Duration) { times[name] = append(times[name], took) })
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, all := range times {
		b.ReportMetric(slices.Min(all).Seconds()*1000, "ms-"+name)
		if name != "ours" {
			b.ReportMetric(float64(slices.Min(times["ours"]))/float64(slices.Min(all)), "x-"+name)
		}
	}
}

// BenchmarkMemory compares what each world's first level keeps resident with a bare window. The target is 40 MiB.
func BenchmarkMemory(b *testing.B) {
	s, bare := benchDesktop(b)
	measure := func(program ...string) (found footprint) {
		b.Setenv("XDG_DATA_HOME", b.TempDir()) // or the game would stop to say that the last one was killed
		s.whileShown(program, func(pid int, _ time.Duration) {
			time.Sleep(3 * time.Second) // for the music to start and the store to open
			found = footprintOf(b, pid)
		})
		return found
	}
	base := measure(bare)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(base.all, "MiB-bare")
	for _, world := range level.Worlds() {
		game := measure(executable, "play", string(world))
		b.ReportMetric(game.all-base.all, "MiB-more-"+string(world))
		b.ReportMetric(game.private-base.private, "MiB-more-private-"+string(world))
	}
}

// footprint is resident memory in MiB: all of it, and that which is no file's pages and so cannot be shared or dropped.
type footprint struct{ all, private float64 }

func footprintOf(b *testing.B, pid int) footprint {
	var resident, ofFiles float64
	counts, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	must(b, err)
	_, err = fmt.Sscan(string(counts), new(int), &resident, &ofFiles)
	must(b, err)
	page := float64(os.Getpagesize()) / (1 << 20)
	return footprint{resident * page, (resident - ofFiles) * page}
}

// benchDesktop returns an empty display, and the bare window's executable.
func benchDesktop(b *testing.B) (s screen, bare string) {
	flags, err := exec.Command("pkg-config", "--cflags", "--libs", "sdl2").Output()
	if err != nil {
		b.Skip("the baseline needs SDL2's development files")
	}
	newDesktop(b)
	platformtest.CaptureSound(b)
	bare = filepath.Join(b.TempDir(), "bare")
	platformtest.Run(b, "cc", append([]string{"-O2", "-o", bare, "testdata/bare.c"}, strings.Fields(string(flags))...)...)
	return watchScreen(b), bare
}

// whileShown starts a program, calls measure when it has drawn something, and then kills it.
func (s screen) whileShown(program []string, measure func(pid int, took time.Duration)) {
	s.awaitLit(false)
	process, start := exec.Command(program[0], program[1:]...), time.Now()
	must(s.t, process.Start())
	defer func() {
		_ = process.Process.Kill() // fails only if it has gone already
		_ = process.Wait()
	}()
	s.awaitLit(true)
	measure(process.Process.Pid, time.Since(start))
}

// awaitLit waits until the display's middle row has, or has not, a pixel that is not black.
func (s screen) awaitLit(lit bool) {
	root := xproto.Drawable(xproto.Setup(s.connection).DefaultScreen(s.connection).Root)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		row, err := xproto.GetImage(s.connection, xproto.ImageFormatZPixmap, root, 0, platformtest.ScreenHeight/2, platformtest.ScreenWidth, 1, 1<<24-1).Reply()
		must(s.t, err)
		if slices.Max(row.Data) > 0 == lit {
			return
		}
	}
	s.t.Fatalf("the display never changed to lit = %v", lit)
}
