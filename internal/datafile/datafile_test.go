package datafile_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"threeroads/internal/datafile"
)

type row struct{ Size int }

func read(second string) (map[string]*row, error) {
	files := fstest.MapFS{"a.toml": {Data: []byte("[rat]\nsize = 1")}, "b.toml": {Data: []byte(second)}}
	return datafile.ReadTables(files, "*.toml", func(r *row) error {
		if r.Size < 0 {
			return errors.New("too small")
		}
		return nil
	})
}

func TestTablesAreGatheredFromEveryFile(t *testing.T) {
	rows, err := read("\ufeff[gull]\r\nsize = 2\r\n")
	if err != nil || len(rows) != 2 || rows["rat"].Size != 1 || rows["gull"].Size != 2 {
		t.Errorf("got %v, %v", rows, err)
	}
}

func TestMistakesNameTheirFileAndCause(t *testing.T) {
	for source, want := range map[string]string{
		"[gull]\nsise = 2":    `b.toml: unknown key "gull.sise"`,
		"[gull]\nsize = 'x'":  "b.toml: toml: line 2",
		"[gull]\nsize = -1":   "b.toml: [gull]: too small",
		"[rat]\nsize = 2\n\n": "b.toml: [rat] is already in a.toml",
	} {
		if _, err := read(source); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
