package replay

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
)

// recorded is ten seconds of two players among spectres and pots.
func recorded(t testing.TB) *Replay {
	lvl := leveltest.New(t, level.Dungeon, simtest.Room(14, 10), leveltest.At("start", 2, 2),
		leveltest.At("pot", 4, 2), leveltest.At("spectre_red", 9, 6), leveltest.At("rat", 5, 5))
	recorder, mash := NewRecorder(simtest.New(t, sim.Setup{Level: lvl, Seed: 1 << 63, Players: 2}).Game), simtest.Mash(3)
	for range 10 * simtest.Second {
		recorder.Step(mash())
	}
	return recorder.Replay()
}

func encoded(t testing.TB, r *Replay) []byte {
	data, err := r.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func check(data []byte) error {
	r, err := Decode(data)
	if err != nil {
		return err
	}
	return r.Verify()
}

func TestARecordedRunComesBackFromDiskAndReplaysToTheSameHash(t *testing.T) {
	original, file := recorded(t), filepath.Join(t.TempDir(), "run.replay")
	if err := original.Save(file); err != nil {
		t.Fatal(err)
	}
	loaded, err := Load(file)
	if err != nil {
		t.Fatal(err)
	}
	if err := loaded.Verify(); err != nil || !reflect.DeepEqual(loaded, original) || loaded.Result.Ticks != 600 {
		t.Errorf("result %+v: %v", loaded.Result, err)
	}
}

func TestRecordingEndsWithTheRun(t *testing.T) {
	run := simtest.Start(t, level.Dungeon, []string{"....."}, leveltest.At("start", 0, 0), leveltest.Area("stairs", 3, 0, 1, 1))
	recorder := NewRecorder(run.Game)
	for range 400 {
		recorder.Step(command.Set{command.Right})
	}
	r := recorder.Replay()
	if err := check(encoded(t, r)); err != nil || r.Result.Outcome != "won" || r.Result.Ticks > 40 {
		t.Errorf("result %+v: %v", r.Result, err)
	}
}

func TestAnAlteredReplayIsRefused(t *testing.T) {
	for want, alter := range map[string]func(*Replay){
		"but playing it gives":        func(r *Replay) { r.Result.Score += 10 },
		"between ticks 0 and 300":     func(r *Replay) { r.Seed++ },
		"at tick 1 its commands":      func(r *Replay) { r.track[0] ^= 2 * byte(command.Left|command.Up) },
		"do not last the 600 ticks":   func(r *Replay) { r.track = r.track[:len(r.track)-1] },
		"do not last the 601 ticks":   func(r *Replay) { r.Result.Ticks++ },
		"has 0 hashes":                func(r *Replay) { r.Hashes = nil },
		"has 3 players":               func(r *Replay) { r.Players = 3 },
		"has no state":                func(r *Replay) { r.States = nil },
		"and the limit is":            func(r *Replay) { r.Result.Ticks = MaxTicks + 1 },
		"but its map is of the":       func(r *Replay) { r.World = level.Runner },
		`the stats need a row "hero"`: func(r *Replay) { r.Stats = r.Stats[:1] },
	} {
		r := recorded(t)
		alter(r)
		if err := check(encoded(t, r)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestUnderOtherRulesTheResultAndGhostOpenButItIsNotPlayed(t *testing.T) {
	old := recorded(t)
	old.Rules = 0
	r, err := Decode(encoded(t, old))
	if err != nil {
		t.Fatal(err)
	}
	frames := r.Frames()
	var last Pose
	for frames.Next() {
		last = frames.Poses[0]
	}
	if last.X != r.Result.X || last.Y != r.Result.Y || r.Result != old.Result {
		t.Errorf("the ghost ends at %+v, the result at %+v", last, r.Result)
	}
	if err := r.Verify(); err == nil || !strings.Contains(err.Error(), "rules version 0") {
		t.Errorf("got %v", err)
	}
}

func TestEveryCutOrFlippedByteOfAFileIsNoticed(t *testing.T) {
	r := recorded(t)
	data := encoded(t, r)
	for i := range data {
		if _, err := Decode(data[:i]); err == nil {
			t.Fatalf("a file cut at byte %d opened", i)
		}
		flipped := slices.Clone(data)
		flipped[i] ^= 0x10
		if got, err := Decode(flipped); err == nil && !reflect.DeepEqual(got, r) {
			t.Fatalf("a file with byte %d changed opened as another run", i)
		}
	}
}

func TestAFileThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest))
	if err != nil {
		t.Fatal(err)
	}
	bomb := packer.EncodeAll(make([]byte, MaxSize+1), append([]byte(magic), Format))
	if _, err := Decode(bomb); err == nil || !strings.Contains(err.Error(), "more than 96 MiB") {
		t.Errorf("got %v", err)
	}
}

// The fuzzer works below the compression, whose checksum would stop it.
func FuzzParse(f *testing.F) {
	r := recorded(f)
	header, err := json.Marshal(r)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(slices.Concat(header, []byte{'\n'}, r.track))
	f.Fuzz(func(t *testing.T, body []byte) {
		r, err := parse(body)
		if err != nil {
			return
		}
		if first, second := r.Verify(), check(encoded(t, r)); (first == nil) != (second == nil) {
			t.Errorf("verifying gave %v, and after saving %v", first, second)
		}
	})
}
