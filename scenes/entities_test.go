package scenes

import (
	"path/filepath"
	"testing"

	"threeroads/internal/board"
	"threeroads/internal/level"
	"threeroads/internal/store/storetest"
)

func TestChangedStatsArePlayedAndTheirRunsRankedApart(t *testing.T) {
	dir := t.TempDir()
	plain := newSession(t, Config{Store: openStore(dir)})
	plain.Wait(1)
	must(t, storetest.Exec("sqlite", filepath.Join(dir, "threeroads.db"), `INSERT INTO entities VALUES ('runner/dino', 'speed', 123)`))
	s := plain.reopen(dir).start(level.Runner)
	s.crash()
	s.Wait(1)
	boards, err := s.Store.Boards()
	if err != nil || len(boards) != 1 || boards[0].Marks != board.ChangedStats || s.playing().Run.Game.Player(0).Stats.Speed.Num().Round() != 2 {
		t.Errorf("the boards are %+v (%v)", boards, err)
	}
}
