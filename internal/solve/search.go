package solve

import (
	"context"
	"fmt"
	"slices"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/nav"
	"threeroads/internal/sim"
	"threeroads/systems"
)

const (
	patience     = 30_000 // positions tried with no new best, before giving up
	triesAtPlace = 24     // after which a place has nothing new to offer
)

// node is a position, known by the move that led to it from its parent.
type node struct {
	rating
	parent int
	move   command.Command
}

// search is best-first search over moves of Hold ticks.
type search struct {
	game      *sim.Game
	guide     rater
	done      func() bool
	nodes     []node // the first is the start
	frontier  nav.Heap[int]
	tries     map[uint64]int // by place
	snapshots snapshots
	expand    func(id int) bool // reports whether the last node that it added is a solution
	mostTries int               // at one place
	standing  int               // the node that the game is in, or -1
}

func newSearch(game *sim.Game, judge rater, done func() bool) *search {
	s := &search{game: game, guide: judge, done: done, nodes: []node{{rating: judge.rate(rating{})}}, tries: map[uint64]int{}}
	switch judge := judge.(type) {
	case improviser:
		s.expand, s.mostTries = s.explore(judge), stuntsAtPlace
	case guide:
		s.expand, s.mostTries = func(id int) bool { return s.tryAll(judge, id) }, triesAtPlace
	}
	s.snapshots.save(game, 0)
	s.frontier.Push(0, s.priority(0))
	return s
}

func (s *search) priority(id int) int {
	n := &s.nodes[id]
	tries := s.tries[n.place]
	return n.cost + n.revisit*tries*tries
}

func (s *search) run(ctx context.Context, progress func(int)) ([]command.Command, error) {
	best, bestAt := 0, 0
	for tried := 0; s.frontier.Len() > 0 && tried-bestAt < patience; {
		id, queuedAs := s.frontier.Pop()
		if s.tries[s.nodes[id].place] == s.mostTries {
			continue
		}
		if now := s.priority(id); now > queuedAs {
			s.frontier.Push(id, now)
			continue
		}
		if s.nodes[id].cost < s.nodes[best].cost {
			best, bestAt = id, tried
		}
		if s.expand(id) {
			return s.movesTo(len(s.nodes) - 1), nil
		}
		if tried++; tried%256 == 0 {
			if progress != nil {
				progress(tried)
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
	}
	s.reach(best)
	at := systems.CellAt(s.game.Player(0).Centre())
	return nil, fmt.Errorf("%w: its best try got to column %d, row %d", ErrNoRoute, at.X, at.Y)
}

// tryAll expands a node by every move.
func (s *search) tryAll(guide guide, id int) bool {
	s.tries[s.nodes[id].place]++
	here := s.reach(id)
	for i, move := range guide.moves(s.nodes[id].rating) {
		if i > 0 {
			s.game.Restore(here)
		}
		s.play(move)
		s.standing = -1
		if s.game.Result().Outcome == components.Lost {
			continue
		}
		s.nodes = append(s.nodes, node{s.guide.rate(s.nodes[id].rating), id, move})
		s.standing = len(s.nodes) - 1
		if s.done() {
			return true
		}
		s.frontier.Push(len(s.nodes)-1, s.priority(len(s.nodes)-1))
	}
	return false
}

// reach puts the game in a node's position, by playing on from its nearest
// ancestor that still has a snapshot, and returns a snapshot of it.
func (s *search) reach(id int) *sim.Snapshot {
	if id == s.standing {
		return s.snapshots.save(s.game, id)
	}
	var pending []command.Command
	from := id
	for ; s.snapshots.find(from) == nil; from = s.nodes[from].parent {
		pending = append(pending, s.nodes[from].move)
	}
	s.game.Restore(s.snapshots.find(from))
	for _, move := range slices.Backward(pending) {
		s.play(move)
	}
	return s.snapshots.save(s.game, id)
}

func (s *search) play(move command.Command) {
	for range Hold {
		s.game.Step(command.Set{move})
	}
}

func (s *search) movesTo(id int) []command.Command {
	var moves []command.Command
	for ; id != 0; id = s.nodes[id].parent {
		moves = append(moves, s.nodes[id].move)
	}
	slices.Reverse(moves)
	return moves
}
