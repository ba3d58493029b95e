package play

import "threeroads/internal/command"

// CalmTicks is how long jump must be let go after a crash before it restarts the run.
const CalmTicks = 12

// retry tells a jump that asks for another run from one that was held, mashed
// or pressed too late as the last one ended.
type retry struct{ calm int }

func (r *retry) ready() bool { return r.calm >= CalmTicks }

// asked takes the commands of one tick since the crash.
func (r *retry) asked(commands command.Set) bool {
	for _, held := range commands {
		if held.Has(command.Jump) {
			asked := r.ready()
			r.calm = 0
			return asked
		}
	}
	r.calm++
	return false
}
