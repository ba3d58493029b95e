package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"threeroads/internal/cli"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
)

func run(args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = cli.Main(args, &out, &errs)
	return status, out.String(), errs.String()
}

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	status, stdout, stderr := run(args...)
	if status != 0 || stderr != "" {
		t.Fatalf("%q: status %d: %s", args, status, stderr)
	}
	return stdout
}

func TestLevelListGivesEveryWorldInTheChosenLanguage(t *testing.T) {
	worlds := map[level.World]bool{}
	for line := range strings.Lines(succeed(t, "level", "list", "--json", "--lang", "ru")) {
		var row struct {
			World    level.World
			ID, Name string
		}
		if err := json.Unmarshal([]byte(line), &row); err != nil || row.ID == "" || !regexp.MustCompile(`\p{Cyrillic}`).MatchString(row.Name) {
			t.Errorf("%s: %v", line, err)
		}
		worlds[row.World] = true
	}
	if len(worlds) != len(level.Worlds()) {
		t.Errorf("it lists %v", worlds)
	}
}

func TestASolvedFileVerifiesAndABadOneBesideItIsNamed(t *testing.T) {
	folder := t.TempDir()
	file, proof := filepath.Join(folder, "my hall.tmx"), filepath.Join(folder, "win.replay")
	lvl := leveltest.New(t, level.Dungeon, []string{"....."}, leveltest.At("start", 0, 0), leveltest.Area("stairs", 4, 0, 1, 1))
	if err := os.WriteFile(file, lvl.Source, 0o600); err != nil {
		t.Fatal(err)
	}
	succeed(t, "level", "solve", file, "-o", proof)
	status, stdout, stderr := run("replay", "verify", "--json", file, proof)
	var row struct {
		World, Level, Outcome, Hash string
		Ticks, Score, X, Y          int
	}
	if err := json.Unmarshal([]byte(stdout), &row); err != nil {
		t.Fatal(err)
	}
	if row.World != "dungeon" || row.Level != "my hall" || row.Outcome != "won" || len(row.Hash) != 16 || row.Ticks == 0 || row.Score != 500 || row.X < 56 || row.Y == 0 {
		t.Errorf("got %+v", row)
	}
	if status != 1 || !strings.Contains(stderr, "my hall.tmx: it is not a Three Roads replay") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestBadInputExitsWithOneAndTheCause(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.replay")
	for want, args := range map[string][]string{
		"unexpected argument dance":   {"dance"},
		`"castle" is not a file, nor`: {"level", "solve", "castle", "-o", out},
		`"attic"`:                     {"level", "solve", "dungeon", "--level", "attic", "-o", out},
		"--level picks from a world":  {"level", "solve", "a.tmx", "--level", "attic", "-o", out},
		"how many ticks to survive":   {"level", "solve", "runner", "--level", "endless", "--ticks", "0", "-o", out},
		"absent.replay":               {"replay", "verify", "absent.replay"},
		`"xx"`:                        {"level", "list", "--lang", "xx"},
	} {
		if status, _, stderr := run(args...); status != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%q: status %d: %s", args, status, stderr)
		}
	}
}

func TestHelpSucceeds(t *testing.T) {
	if help := succeed(t, "--help"); !strings.Contains(help, "replay verify") {
		t.Errorf("got %s", help)
	}
}
