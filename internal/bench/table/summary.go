package main

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// target is a row of targets.toml.
type target struct {
	What, Benchmark, Metric string
	Most, Least             *float64
}

// judge returns the target's figures, and whether all of them meet it.
func (t target) judge(figures []figure) (values []string, met bool) {
	benchmark, metric := regexp.MustCompile("^("+t.Benchmark+")$"), regexp.MustCompile("^("+t.Metric+")$")
	met = true
	for _, f := range figures {
		if benchmark.MatchString(f.benchmark) && metric.MatchString(f.metric) {
			values = append(values, strconv.FormatFloat(f.value, 'f', decimals(f.value), 64))
			met = met && (t.Most == nil || f.value <= *t.Most) && (t.Least == nil || f.value >= *t.Least)
		}
	}
	return values, met
}

func decimals(value float64) int {
	if value == 0 || value >= 10 {
		return 0
	}
	return 2
}

func (t target) bound() string {
	if t.Least != nil {
		return fmt.Sprint("at least ", *t.Least)
	}
	return fmt.Sprint("at most ", *t.Most)
}

func writeTargets(out io.Writer, targets []target, figures []figure) {
	const row = "%-52s %-13s %-8s %s\n"
	_, _ = fmt.Fprintf(out, "\n"+row, "TARGET", "", "", "MEASURED, in the order above")
	for _, t := range targets {
		verdict := "MISSED"
		values, met := t.judge(figures)
		if len(values) == 0 {
			verdict = "not run"
		} else if met {
			verdict = "met"
		}
		_, _ = fmt.Fprintf(out, row, t.What, t.bound(), verdict, strings.Join(values, ", "))
	}
}

// writeWaits lists what the benchmarks named Waits timed, the longest first.
func writeWaits(out io.Writer, figures []figure) {
	waits := slices.DeleteFunc(slices.Clone(figures), func(f figure) bool { return !strings.HasPrefix(f.benchmark, "Waits") })
	slices.SortStableFunc(waits, func(a, b figure) int { return cmp.Compare(b.value, a.value) })
	if len(waits) > 0 {
		_, _ = fmt.Fprintf(out, "\n%-52s %8s\n", "WAIT", "ms")
	}
	for _, f := range waits {
		_, _ = fmt.Fprintf(out, "%-52s %8.1f\n", strings.TrimPrefix(f.benchmark, "Waits")+": "+strings.TrimPrefix(f.metric, "ms-"), f.value)
	}
}
