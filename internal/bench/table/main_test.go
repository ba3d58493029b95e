package main

import (
	"regexp"
	"strings"
	"testing"
)

const output = `goos: linux
BenchmarkQuery/1000-2   	 171	 1.017 x-baseline
BenchmarkQuery/10000-2  	 171	 1.200 x-baseline
BenchmarkRandomAccess/1000 	 9	 0.9 x-baseline
BenchmarkWaitsInMenus-2 1 0.5 ms-title 90 ms-worlds
paths: 9 scenarios, 9 optimal, mean 100.0x, worst 7.0x
`

func TestEachTargetIsMetMissedOrNotRunAndWaitsComeLongestFirst(t *testing.T) {
	var out strings.Builder
	if err := run(strings.NewReader(output), &out); err != nil || !strings.HasPrefix(out.String(), output) {
		t.Fatalf("%v, after %q", err, out.String())
	}
	for _, want := range []string{
		`query.* at most 1.1 +MISSED +1.02, 1.20\n`, `random access.* met +0.90\n`, `add and remove.* not run`,
		`at least 80 +met +100\n`, `at least 160 +MISSED`, `worlds +90.0\nInMenus: title +0.5\n`,
	} {
		if !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("no %q in\n%s", want, out.String())
		}
	}
}

func TestABenchmarkThatFailsFailsTheRun(t *testing.T) {
	if run(strings.NewReader("FAIL\tthreeroads/scenes\t1s\n"), new(strings.Builder)) == nil {
		t.Error("it passed")
	}
}
