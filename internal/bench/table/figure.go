package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// figure is one number that a benchmark reported.
type figure struct {
	benchmark, metric string
	value             float64
}

// processors is the suffix that go test gives a benchmark's name.
var processors = regexp.MustCompile(`-\d+$`)

// parse reads a line of go test's, or the last line of bench-paths. Any other has no figures.
func parse(line string) (figures []figure) {
	var mean, worst float64
	if _, err := fmt.Sscanf(line, "paths: %d scenarios, %d optimal, mean %fx, worst %fx", new(int), new(int), &mean, &worst); err == nil {
		return []figure{{"paths", "mean", mean}, {"paths", "worst", worst}}
	}
	rest, isBenchmark := strings.CutPrefix(line, "Benchmark")
	words := strings.Fields(rest) // a name, a count, and then each value with its metric
	if !isBenchmark || len(words) < 4 {
		return nil
	}
	for pair := range slices.Chunk(words[2:], 2) {
		if value, err := strconv.ParseFloat(pair[0], 64); err == nil && len(pair) == 2 {
			figures = append(figures, figure{processors.ReplaceAllString(words[0], ""), pair[1], value})
		}
	}
	return figures
}
