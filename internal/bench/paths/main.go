// Paths checks the game's pathfinder on a folder of Moving AI maps, and times it against textbook A*.
package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"threeroads/internal/baseline"
	"threeroads/internal/movingai"
	"threeroads/internal/nav"
)

const (
	timedScenarios = 40 // a map, evenly spaced
	rounds         = 5  // of each scenario, whose fastest counts: other processes only ever add time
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

// race returns the mean time of a search on each side. A round runs every scenario
// once, so that no search finds the processor trained on its own branches.
func race(m *movingai.Map, grid *nav.Grid, finder *nav.Finder) (ours, textbook time.Duration) {
	plain := baseline.NewTextbook(&baseline.Grid{W: m.Width, H: m.Height, Open: m.Open}, false)
	sides := [...]func(movingai.Scenario){
		func(s movingai.Scenario) { finder.Path(grid, s.From, s.To) },
		func(s movingai.Scenario) { plain.Find(s.From.X, s.From.Y, s.To.X, s.To.Y) },
	}
	count := min(timedScenarios, len(m.Scenarios))
	var fastest [len(sides)][timedScenarios]time.Duration
	for round := range rounds {
		for side, search := range sides {
			for i := range count {
				start := time.Now()
				search(m.Scenarios[i*len(m.Scenarios)/count])
				if took := time.Since(start); round == 0 || took < fastest[side][i] {
					fastest[side][i] = took
				}
			}
		}
	}
	for i := range count {
		ours, textbook = ours+fastest[0][i], textbook+fastest[1][i]
	}
	return ours / time.Duration(count), textbook / time.Duration(count)
}
