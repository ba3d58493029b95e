package store

import (
	"errors"
	"strings"
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/level"
	"threeroads/internal/store/storetest"
)

func TestProgressBelongsToAProfileAndOutlastsTheSession(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	own := first.Profile()
	first.Add("purse", 30)
	first.Add("purse", -10)
	first.Raise("floor", 7)
	first.Raise("floor", 3)
	first.SetNote("outfit", "red", 1)
	first.SetNote("outfit", "blue", 1)
	first.SetNote("outfit", "plain", 0)
	storetest.Must(t, first.AddProfile("Ana"))
	first.Add("purse", 5)
	first.Flush()
	second := open(t, dir)
	if second.Profile().Name != "Ana" || second.Count("purse") != 5 || second.Most("floor") != 0 {
		t.Errorf("%+v has %d coins", second.Profile(), second.Count("purse"))
	}
	if second.Choose(own); second.Count("purse") != 20 || second.Most("floor") != 7 || second.Note("outfit") != "blue" {
		t.Errorf("%d coins, floor %d, in %q", second.Count("purse"), second.Most("floor"), second.Note("outfit"))
	}
}

func TestCountingAllocatesNothing(t *testing.T) {
	s := open(t, t.TempDir())
	s.Add("jumps", 1)
	s.Flush()
	if n := alloctest.Count(1000, func() { s.Add("jumps", 1); s.Raise("most", s.Count("jumps")) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestMissionsThatMakeNoSenseBeginAgain(t *testing.T) {
	s := open(t, t.TempDir())
	if s.SetNote("missions/runner", `{"dealt":-1}`, 0); s.Missions("runner").Dealt != 0 {
		t.Errorf("got %+v", s.Missions("runner"))
	}
}

func TestUnfitNamesAreRefusedAndTheLastProfileStays(t *testing.T) {
	s := open(t, t.TempDir())
	for _, name := range []string{"", "  ", "a\nb", "a\x00", "\xff", strings.Repeat("ñ", MaxName+1), " PLAYER "} {
		if err := s.AddProfile(name); err == nil || errors.Is(err, ErrNameTaken) != (name == " PLAYER ") {
			t.Errorf("%q: %v", name, err)
		}
	}
	if s.Delete(s.Profile()); len(s.Profiles()) != 1 || s.Profile().Deleted {
		t.Errorf("got %+v", s.Profiles())
	}
}

func TestEntitiesWrittenInPlainSQLApplyAndABadRowIsLeftOut(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	first.Flush()
	storetest.Must(t, storetest.Exec("sqlite", first.path(), `INSERT INTO entities VALUES ('dungeon/hero', 'health', 20), ('runner/dino', 'speed', -5)`))
	s := open(t, dir)
	if table := s.Stats(level.Dungeon); table == nil || table.Find("hero").Health != 20 || s.Stats(level.Runner) != nil {
		t.Errorf("the dungeon has %v, and the runner %v", table, s.Stats(level.Runner))
	}
	if fault := expectFault(t, s, BadStats); !strings.Contains(fault.String(), "runner/dino") {
		t.Errorf("got %v", fault)
	}
}

// BenchmarkOpen is what the title screen waits for, if it has nothing else to do.
func BenchmarkOpen(b *testing.B) {
	dir := b.TempDir()
	for b.Loop() {
		s := Open(dir, Options{})
		s.Profile()
		b.StopTimer()
		storetest.Must(b, s.Close())
		b.StartTimer()
	}
}
