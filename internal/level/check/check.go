// Package check finds everything that would stop a map from being played.
package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"threeroads/internal/fault"
	"threeroads/internal/level"
	"threeroads/internal/level/class"
	"threeroads/internal/sim"
	"threeroads/internal/tiled"
)

// Problem is one thing wrong, with its place.
type Problem = tiled.Error

// ErrNoStart is the problem of a map with nowhere to begin.
var ErrNoStart = fault.NoStart.Mark(fmt.Errorf("there is no object of class %q for the player to begin at", level.StartClass))

// File returns the problems of a map on the disk.
func File(path string) []Problem {
	m, err := tiled.ParseFile(path)
	if err != nil {
		return tiled.Split(path, err)
	}
	return Map(path, m)
}

// Map links a map and returns its problems, in the order of their lines.
func Map(file string, m *tiled.Map) []Problem {
	lvl, err := level.Salvage(file, m)
	found := []error{err}
	if lvl != nil {
		_, _, err := lvl.Pictures()
		found = append(found, err)
		if lvl.World != "" {
			found = append(found, checkContents(lvl)...)
		}
	}
	var problems []Problem
	said := map[string]bool{}
	for _, problem := range tiled.Split(file, errors.Join(found...)) {
		// An image that could not be read cannot be decoded either.
		if !said[problem.Error()] && !errors.Is(problem.Err, tiled.ErrUnread) {
			problem.File = cmp.Or(problem.File, file)
			said[problem.Error()], problems = true, append(problems, problem)
		}
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return problems
}

// checkContents holds a level against its world's classes, and then has the rules try what passed.
func checkContents(lvl *level.Level) (found []error) {
	classes, err := class.Of(lvl.World)
	settings, settingsErr := class.MapProperties(lvl.World)
	if err := errors.Join(err, settingsErr); err != nil {
		return []error{err}
	}
	ofMap := func(err error) { found = append(found, &Problem{File: lvl.File, Line: lvl.Line, Err: err}) }
	for _, property := range settings {
		if err := property.Check(lvl.Properties[property.Name]); err != nil {
			ofMap(err)
			delete(lvl.Properties, property.Name)
		}
	}
	if start := lvl.Start(); start == nil {
		ofMap(ErrNoStart)
	} else if isWalledIn(lvl, start.Feet) {
		found = append(found, lvl.ObjectError(start, fault.InWall.Mark(errors.New("it is inside a solid tile"))))
	}
	lvl.Objects = slices.DeleteFunc(lvl.Objects, func(o level.Object) bool {
		before := len(found)
		if i := slices.IndexFunc(classes, func(c class.Class) bool { return c.Name == o.Class }); i >= 0 {
			for _, property := range classes[i].Properties {
				if err := property.Check(o.Properties[property.Name]); err != nil {
					found = append(found, lvl.ObjectError(&o, err))
				}
			}
		}
		return len(found) > before
	})
	if lvl.Start() == nil { // a stand-in, or the rules would look no further
		lvl.Objects = append(lvl.Objects, level.Object{Class: level.StartClass, Feet: level.Point{X: level.TileSize / 2, Y: level.TileSize}})
	}
	_, err = sim.New(sim.Setup{Level: lvl})
	return append(found, err)
}

func isWalledIn(lvl *level.Level, feet level.Point) bool {
	column, row := feet.X/level.TileSize, (feet.Y-1)/level.TileSize
	return column >= 0 && column < lvl.Width && row >= 0 && row < lvl.Height && lvl.Cells[row*lvl.Width+column] == level.Solid
}
