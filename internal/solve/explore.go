package solve

import (
	"threeroads/components"
	"threeroads/internal/command"
)

// stuntsAtPlace is how many are tried before a place is given up.
const stuntsAtPlace = 400

// improviser is a guide for a game in which one move decides little, since a
// jump takes several. It is asked for whole stunts, drawn at random.
type improviser interface {
	rater
	// begin starts a stunt from the game as it stands, which has had some already.
	begin(from rating, tries int)
	// improvise returns the stunt's next command, and whether it has one.
	improvise() (command.Command, bool)
	// poised reports whether the game as it stands is worth coming back to.
	poised() bool
}

// explore expands a node by one stunt. Of the nodes at a place it keeps only the
// best, and that one stays in the frontier for further tries.
func (s *search) explore(guide improviser) func(id int) bool {
	champions := map[uint64]int{} // by place
	return func(id int) bool {
		from := s.nodes[id].rating
		if champion, ok := champions[from.place]; ok && champion != id {
			return false
		}
		s.game.Restore(s.reach(id))
		guide.begin(from, s.tries[from.place])
		s.tries[from.place]++
		s.frontier.Push(id, s.priority(id))
		s.standing = -1
		kept := len(s.nodes)
		for move, more := guide.improvise(); more; move, more = guide.improvise() {
			s.play(move)
			now := guide.rate(s.nodes[id].rating)
			if now.doomed || s.game.Result().Outcome == components.Lost {
				break
			}
			s.nodes = append(s.nodes, node{now, id, move})
			if id = len(s.nodes) - 1; s.done() {
				return true
			}
			if champion, ok := champions[now.place]; guide.poised() && (!ok || now.cost < s.nodes[champion].cost) {
				champions[now.place], kept = id, len(s.nodes)
				s.frontier.Push(id, s.priority(id))
			}
		}
		s.nodes = s.nodes[:kept]
		return false
	}
}
