// Package movingai reads the maps and scenarios of the Moving AI Lab's pathfinding
// benchmarks. Only tests and benchmarks use it.
package movingai

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"threeroads/internal/nav"
)

// Map is a grid and the searches that are published for it.
type Map struct {
	Width, Height int
	Open          []bool // row by row
	Scenarios     []Scenario
}

// Scenario is one search, with the length of its shortest path in cells.
type Scenario struct {
	From, To nav.Point
	Length   float64
}

// Load reads a map, and its scenarios from the file of the same name plus ".scen".
func Load(path string) (*Map, error) {
	m := &Map{}
	if err := parseFile(path, m.parseCells); err != nil {
		return nil, err
	}
	return m, parseFile(path+".scen", m.parseScenarios)
}

func parseFile(path string, parse func(text string) error) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := parse(string(text)); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func (m *Map) parseCells(text string) error {
	const headerWords = 7
	words := strings.Fields(text)
	header := strings.Join(words[:min(headerWords, len(words))], " ")
	if _, err := fmt.Sscanf(header, "type octile height %d width %d map", &m.Height, &m.Width); err != nil {
		return fmt.Errorf("header: %w", err)
	}
	rows := words[headerWords:]
	if len(rows) != m.Height {
		return fmt.Errorf("%d rows, where the header says %d", len(rows), m.Height)
	}
	for y, row := range rows {
		if len(row) != m.Width {
			return fmt.Errorf("row %d has %d cells, where the header says %d", y, len(row), m.Width)
		}
		for _, cell := range []byte(row) {
			m.Open = append(m.Open, cell == '.' || cell == 'G')
		}
	}
	return nil
}

func (m *Map) parseScenarios(text string) error {
	for i, line := range strings.Split(text, "\n")[1:] { // the first is the version
		if strings.TrimSpace(line) == "" {
			continue
		}
		var s Scenario
		if _, err := fmt.Sscan(line, new(int), new(string), new(int), new(int), &s.From.X, &s.From.Y, &s.To.X, &s.To.Y, &s.Length); err != nil {
			return fmt.Errorf("line %d: %w", i+2, err)
		}
		if min(s.From.X, s.From.Y, s.To.X, s.To.Y) < 0 || max(s.From.X, s.To.X) >= m.Width || max(s.From.Y, s.To.Y) >= m.Height {
			return fmt.Errorf("line %d: outside the map", i+2)
		}
		m.Scenarios = append(m.Scenarios, s)
	}
	if len(m.Scenarios) == 0 {
		return errors.New("no scenarios")
	}
	return nil
}

// Grid returns the map as the game would hold it.
func (m *Map) Grid() *nav.Grid { return nav.NewGridOf(m.Width, m.Height, slices.Clone(m.Open)) }

// Check says why a path is not a shortest legal one for the scenario, if it is not.
func (s Scenario) Check(g *nav.Grid, path []nav.Point) error {
	if path == nil && s.Length == 0 && s.From != s.To {
		return nil // how some published sets say that there is no way
	}
	if len(path) == 0 || path[0] != s.From || path[len(path)-1] != s.To {
		return fmt.Errorf("%v to %v: no path joins them", s.From, s.To)
	}
	length := 0.0
	for i, to := range path[1:] {
		from := path[i]
		if nav.Octile(from, to) > nav.Diagonal || !g.Open(to) || !g.Open(nav.Point{X: from.X, Y: to.Y}) || !g.Open(nav.Point{X: to.X, Y: from.Y}) {
			return fmt.Errorf("%v to %v: illegal step from %v to %v", s.From, s.To, from, to)
		}
		length += math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y))
	}
	// The published lengths are rounded to six figures.
	if math.Abs(length-s.Length) > 1e-5*s.Length+1e-4 {
		return fmt.Errorf("%v to %v: length %f, not %f", s.From, s.To, length, s.Length)
	}
	return nil
}
