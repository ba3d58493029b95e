package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const ring = "type octile\r\nheight 3\r\nwidth 3\r\nmap\r\n...\r\n.T.\r\n..G\r\n"

func runOn(t *testing.T, cells, scenarios string) (string, error) {
	t.Helper()
	folder := t.TempDir()
	for name, text := range map[string]string{"ring.map": cells, "ring.map.scen": "version 1\n" + scenarios} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var out strings.Builder
	err := run(folder, &out)
	return out.String(), err
}

func TestAPathOfTheWrongLengthIsCountedAndFailsTheRun(t *testing.T) {
	out, err := runOn(t, ring, "0 ring.map 3 3 0 0 2 2 4\n0 ring.map 3 3 0 0 2 2 2.82843\n")
	if !regexp.MustCompile(`\npaths: 2 scenarios, 1 optimal, mean [\d.]+x, worst [\d.]+x\n$`).MatchString(out) {
		t.Errorf("it printed %q", out)
	}
	if err == nil || !strings.Contains(err.Error(), "length 4.000000, not 2.828430") {
		t.Errorf("the error is %v", err)
	}
}

func TestBrokenFilesAreRefusedByNameAndPlace(t *testing.T) {
	for _, c := range []struct{ cells, scenarios, want string }{
		{"", "", "ring.map: header"},
		{ring + "...", "", "ring.map: 4 rows"},
		{strings.Replace(ring, ".T.", ".T", 1), "", "ring.map: row 1"},
		{ring, "", "ring.map.scen: no scenarios"},
		{ring, "0 ring.map 3 3 0 0\n", "ring.map.scen: line 2"},
		{ring, "0 ring.map 3 3 0 0 3 0 3\n", "line 2: outside the map"},
	} {
		if _, err := runOn(t, c.cells, c.scenarios); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("the error is %v, not %q", err, c.want)
		}
	}
}
