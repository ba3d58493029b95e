package store

import "fmt"

// Best is the most that has been achieved on a level. Its parts may come from different runs.
type Best struct {
	Score    int   `json:"score"`
	WinTicks int   `json:"win_ticks"`       // the quickest win; 0 until there is one
	Relics   uint8 `json:"relics,omitzero"` // a bit for each that any run has found
}

func (b Best) merge(other Best) Best {
	b.Score, b.Relics = max(b.Score, other.Score), b.Relics|other.Relics
	if b.WinTicks == 0 || other.WinTicks != 0 && other.WinTicks < b.WinTicks {
		b.WinTicks = other.WinTicks
	}
	return b
}

// bests is the best of each board. A board is any name for runs that can be compared.
type bests map[string]Best

func (b bests) check() error {
	for board, best := range b {
		if best.Score < 0 || best.WinTicks < 0 {
			return fmt.Errorf("the best of %s is negative", board)
		}
	}
	return nil
}

// Best is the best on a board, or zero.
func (s *Store) Best(board string) Best { return s.bests.data[board] }

// AddRun saves whatever a run has bettered on a board.
func (s *Store) AddRun(board string, run Best) {
	if best := s.Best(board); best.merge(run) == best {
		return
	}
	// Another copy of the game may have saved since this one read the file.
	ours := s.bests.data
	s.bests.data = nil
	s.report(s.bests.load())
	if s.bests.data == nil {
		s.bests.data = bests{}
	}
	for name, best := range ours {
		s.bests.data[name] = s.Best(name).merge(best)
	}
	s.bests.data[board] = s.Best(board).merge(run)
	s.report(s.bests.save())
}
