// Paths checks the game's pathfinder on a folder of Moving AI maps, and times it against textbook A*.
package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"threeroads/internal/baseline"
	"threeroads/internal/movingai"
	"threeroads/internal/nav"
)

const (
	timedScenarios = 40 // a map, evenly spaced
	rounds         = 5  // on each side, whose fastest counts: other processes only ever add time
)

func main() {
	if len(os.Args) != 2 || os.Args[1] == "" {
		fmt.Fprintln(os.Stderr, "usage: make bench-paths MAPS=DIR")
		os.Exit(1)
	}
	if err := run(os.Args[1], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(folder string, out io.Writer) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var (
		scenarios int
		wrong     []error
		speedups  []float64
		logs      float64
	)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".map" {
			continue
		}
		m, err := movingai.Load(filepath.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
		grid, finder := m.Grid(), new(nav.Finder)
		for _, s := range m.Scenarios {
			if err := s.Check(grid, finder.Path(grid, s.From, s.To)); err != nil {
				wrong = append(wrong, fmt.Errorf("%s: %w", entry.Name(), err))
			}
		}
		ours, textbook := race(m, grid, finder)
		speedup := float64(textbook) / float64(ours)
		scenarios, speedups, logs = scenarios+len(m.Scenarios), append(speedups, speedup), logs+math.Log(speedup)
		_, _ = fmt.Fprintf(out, "%-28s %6d scenarios  ours %10v  textbook %12v  %6.1fx\n", entry.Name(), len(m.Scenarios), ours, textbook, speedup)
	}
	if len(speedups) == 0 {
		return fmt.Errorf("%s holds no .map file", folder)
	}
	_, err = fmt.Fprintf(out, "paths: %d scenarios, %d optimal, mean %.1fx, worst %.1fx\n",
		scenarios, scenarios-len(wrong), math.Exp(logs/float64(len(speedups))), slices.Min(speedups))
	return errors.Join(append(wrong, err)...)
}

// race returns the mean CPU time of a search on each side, in its fastest round. A round
// runs every scenario once, so that no search finds the processor trained on its own branches.
func race(m *movingai.Map, grid *nav.Grid, finder *nav.Finder) (ours, textbook time.Duration) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	plain := baseline.NewTextbook(&baseline.Grid{W: m.Width, H: m.Height, Open: m.Open}, false)
	count := min(timedScenarios, len(m.Scenarios))
	round := func(search func(movingai.Scenario)) time.Duration {
		start := baseline.ThreadTime()
		for i := range count {
			search(m.Scenarios[i*len(m.Scenarios)/count])
		}
		return (baseline.ThreadTime() - start) / time.Duration(count)
	}
	ours, textbook = math.MaxInt64, math.MaxInt64
	for range rounds {
		ours = min(ours, round(func(s movingai.Scenario) { finder.Path(grid, s.From, s.To) }))
		textbook = min(textbook, round(func(s movingai.Scenario) { plain.Find(s.From.X, s.From.Y, s.To.X, s.To.Y) }))
	}
	return ours, textbook
}
