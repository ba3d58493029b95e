package cli_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/store/storetest"
)

// home runs commands with a data folder of its own.
type home struct {
	t     *testing.T
	dir   string
	flags []string
}

func newHome(t *testing.T, flags ...string) home {
	t.Setenv("THREEROADS_DB", "") // the tests keep to their own server
	dir := filepath.Join(t.TempDir(), "data")
	return home{t, dir, append(flags, "--data-dir", dir, "--lang", "en")}
}

func (h home) succeed(args ...string) string {
	h.t.Helper()
	return succeed(h.t, slices.Concat(args, h.flags)...)
}

func (h home) expect(status int, said string, args ...string) {
	h.t.Helper()
	got, stdout, stderr := run(slices.Concat(args, h.flags)...)
	if got != status || !strings.Contains(stderr, said) || strings.Contains(stdout+stderr, storetest.Password) {
		h.t.Errorf("%q: status %d: %s", args, got, stderr)
	}
}

func (h home) database() string { return filepath.Join(h.dir, "threeroads.db") }

type listedRun struct {
	ID, Profile string
	Rank, Ticks int
}

func (h home) scores() (runs []listedRun) {
	h.t.Helper()
	for line := range strings.Lines(h.succeed("scores", "list", "--json")) {
		runs = append(runs, listedRun{})
		storetest.Must(h.t, json.Unmarshal([]byte(line), &runs[len(runs)-1]))
	}
	return runs
}

func replayOf(t *testing.T, ticks int) string {
	path := filepath.Join(t.TempDir(), fmt.Sprint(ticks, ".replay"))
	storetest.Must(t, storetest.Play(t, storetest.Track(t), ticks).Save(path))
	return path
}

func TestCommandsThatStoreNothingMakeNoFolder(t *testing.T) {
	h := newHome(t)
	for _, command := range []string{"level list", "scores list", "scores verify", "scores export", "entities list"} {
		h.succeed(strings.Fields(command)...)
	}
	h.expect(1, "from 1 to 1000", "entities", "set", "dino", "speed", "0")
	h.expect(1, "cannot be negative", "entities", "set", "dino", "speed", "-5")
	if _, err := os.Stat(h.dir); err == nil {
		t.Error("it was made")
	}
}

func TestScoresAreAddedOnceRankedAndVerified(t *testing.T) {
	h, short, long, forged := newHome(t), replayOf(t, 60), replayOf(t, 120), filepath.Join(t.TempDir(), "forged.replay")
	forgery := storetest.Play(t, storetest.Track(t), 90)
	forgery.Result.Score += 1000
	storetest.Must(t, forgery.Save(forged))
	h.expect(1, "forged.replay: it claims", "scores", "add", short, forged, long, short)
	runs := h.scores()
	if len(runs) != 2 || runs[0] != (listedRun{runs[0].ID, "Player", 1, 120}) || runs[1].Rank != 2 {
		t.Fatalf("got %+v", runs)
	}
	h.succeed("scores", "replay", runs[0].ID, "-o", forged)
	h.succeed("replay", "verify", forged)
	h.succeed("scores", "verify")
	storetest.Must(t, storetest.Exec("sqlite", h.database(), `UPDATE runs SET score = 9999 WHERE ticks = 60`))
	h.expect(1, runs[1].ID+" is refused", "scores", "verify")
	if runs = h.scores(); len(runs) != 2 || runs[0].Rank != 0 || runs[1] != (listedRun{runs[1].ID, "Player", 1, 120}) {
		t.Errorf("got %+v", runs)
	}
}

func TestExportsKeepNamesAsText(t *testing.T) {
	h := newHome(t)
	names := []string{`=1+1`, `+A1`, `-A1`, `@SUM(A1)`, `a,"b"`, `'; DROP runs;--`}
	for i, name := range names {
		h.succeed("scores", "add", "--profile="+name, replayOf(t, 200-20*i))
	}
	records, err := csv.NewReader(strings.NewReader(h.succeed("scores", "export"))).ReadAll()
	storetest.Must(t, err)
	var runs []listedRun
	storetest.Must(t, json.Unmarshal([]byte(h.succeed("scores", "export", "--format", "json")), &runs))
	for i, name := range names {
		want := name
		if i < 4 {
			want = "'" + name
		}
		if cell := records[1+i][slices.Index(records[0], "profile")]; cell != want || runs[i].Profile != name {
			t.Errorf("%s is %s in CSV, and %s in JSON", name, cell, runs[i].Profile)
		}
	}
}

func TestEntitiesAreSetListedAndReset(t *testing.T) {
	h := newHome(t)
	shipped := h.succeed("entities", "list", "--json")
	h.succeed("entities", "set", "spectre_grey", "health", "37")
	h.succeed("entities", "set", "runner/dino", "speed", "123")
	h.expect(1, "may be any of dungeon/coin, platformer/coin", "entities", "set", "coin", "animation_rate", "2")
	h.succeed("entities", "reset", "dino")
	if list := h.succeed("entities", "list"); strings.Count(list, "*") != 1 || !strings.Contains(list, "health=37*") {
		t.Errorf("got %s", list)
	}
	storetest.Must(t, storetest.Exec("sqlite", h.database(), `UPDATE entities SET value = -3`))
	h.expect(1, `"dungeon/spectre_grey", field "health", value "-3"`, "entities", "list")
	if h.succeed("entities", "reset"); h.succeed("entities", "list", "--json") != shipped {
		t.Error("they are not as shipped")
	}
}

func TestADamagedDatabaseStopsACommandAndCanBeRestored(t *testing.T) {
	h := newHome(t)
	h.succeed("scores", "add", replayOf(t, 60))
	h.expect(1, "no backup is on offer", "saves", "restore")
	storetest.Must(t, os.WriteFile(h.database(), []byte("this is not a database"), 0o600))
	h.expect(1, "threeroads.db.damaged-1; `threeroads saves restore`", "scores", "list")
	if h.succeed("saves", "restore"); len(h.scores()) != 1 {
		t.Error("the run is lost")
	}
}

func TestTwoMachinesShareScoresAndEntitiesThroughAServerThatComesAndGoes(t *testing.T) {
	postgres := storetest.StartPostgres(t)
	url := postgres.NewURL(t)
	one, two := newHome(t, "--db", url), newHome(t)
	one.succeed("entities", "set", "dungeon/hero", "health", "37")
	postgres.Stop()
	one.expect(0, "going on without", "scores", "add", replayOf(t, 60))
	postgres.Start()
	one.scores()
	t.Setenv("THREEROADS_DB", url)
	if runs := two.scores(); len(runs) != 1 || runs[0].Rank != 1 || !strings.Contains(two.succeed("entities", "list"), "health=37*") {
		t.Errorf("got %+v", runs)
	}
	two.expect(1, "unexpected argument", "scores", "list", url)
	two.expect(1, "it is not a URL", "level", "list", "--db", url+"&port=x")
	two.expect(0, "", "--help")
}
