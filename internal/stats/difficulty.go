package stats

import (
	"fmt"
	"io/fs"
	"slices"

	"threeroads/internal/datafile"
	"threeroads/internal/fixed"
	"threeroads/resources"
)

const difficultiesFile = "stats/difficulties.toml"

// Difficulty names a way of scaling the stats.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

// Difficulties lists them, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Normal, Hard} }

// scaling is one difficulty's entry in the file, which explains the fields.
type scaling struct {
	Health, Warning, Pace, Gaps, Toughness Ratio
	FoeSpeed                               Ratio `toml:"foe_speed"`
}

// At returns the table as a difficulty scales it.
func (t *Table) At(difficulty Difficulty) (*Table, error) {
	if !slices.Contains(Difficulties(), difficulty) {
		return nil, fmt.Errorf("the difficulty is %q, not one of %q", difficulty, Difficulties())
	}
	if difficulty == Normal {
		return t, nil
	}
	text, err := fs.ReadFile(resources.Stats, difficultiesFile)
	if err != nil {
		return nil, err
	}
	var scalings map[Difficulty]scaling
	if err := datafile.Decode(difficultiesFile, string(text), &scalings); err != nil {
		return nil, err
	}
	scaled := &Table{Files: t.Files}
	for _, row := range t.rows {
		scaled.rows = append(scaled.rows, scalings[difficulty].apply(*row))
	}
	return scaled, nil
}

func (s scaling) apply(row Row) *Row {
	const halvesInHeart = 2
	if row.Team == Foes {
		scale(s.FoeSpeed, &row.Speed, &row.ChaseSpeed)
		scale(s.Warning, &row.Attack.Windup, &row.Sight.Reaction)
	}
	// One who falls at a touch does so at any difficulty.
	if row.Team == Heroes && row.Health > halvesInHeart {
		scale(s.Health/halvesInHeart, &row.Health)
		row.Health *= halvesInHeart
	}
	if course := &row.Course; course.Metre > 0 {
		scale(s.Pace, &row.Speed, &course.LaterSpeed)
		scale(s.Gaps, &course.Gap[0], &course.Gap[1], &course.LeastGap)
	}
	row.Horde.Waves = slices.Clone(row.Horde.Waves) // the unscaled table has them too
	for i := range row.Horde.Waves {
		wave := &row.Horde.Waves[i]
		// The rows' own health is kept, so that a note slays one of the first wave at any difficulty.
		kept := min(wave.Toughness, 100)
		wave.Toughness -= kept
		scale(s.Toughness, &wave.Vigour, &wave.Toughness)
		wave.Toughness += kept
	}
	return &row
}

// scale multiplies quantities, each to the nearest of its own steps.
func scale[T ~int | ~int64](by Ratio, quantities ...*T) {
	for _, q := range quantities {
		*q = T((int64(*q)*int64(by) + int64(fixed.One)/2) / int64(fixed.One))
	}
}
