package replay

import (
	"slices"

	"threeroads/internal/command"
	"threeroads/internal/timeline"
)

// AllowRewind starts or stops keeping what is needed to take ticks back. A run that never will costs no snapshots.
func (r *Recorder) AllowRewind(allowed bool) {
	if !allowed {
		r.recent = nil
	} else if r.recent == nil && r.result == nil { // the ticks after an outcome are not recorded
		r.recent = timeline.NewRecent(r.game)
	}
}

// Rewindable is how many ticks can be taken back.
func (r *Recorder) Rewindable() int {
	if r.recent == nil {
		return 0
	}
	return r.recent.Left()
}

// Rewind takes back some ticks, in the game and in the recording, and marks the run.
func (r *Recorder) Rewind(ticks int) {
	if r.Rewindable() == 0 || r.game.Result().Ticks >= MaxTicks {
		return
	}
	r.recent.Back(ticks)
	r.Rewound, r.overrun = true, true
}

// cutBack drops what was recorded after the game's tick. It waits until the rewinding is
// over, because it reads the whole track. What it keeps is a copy, since earlier replays share the old.
func (r *Recorder) cutBack() {
	if !r.overrun {
		return
	}
	ticks, frames := r.game.Result().Ticks, newCursor(r.track, r.game.Setup.Players, r.joined)
	r.overrun, r.assisted, r.result = false, false, nil
	for range ticks {
		frames.Next()
		r.assisted = r.assisted || frames.Commands.Orders().Has(command.Assists)
	}
	r.track = append(make([]byte, 0, cap(r.track)), r.track[:len(r.track)-len(frames.rest)]...)
	r.last, r.hashes = frames.Frame, r.hashes[:ticks/hashEvery]
	r.passages = slices.DeleteFunc(slices.Clone(r.passages), func(at int) bool { return at > ticks })
	if r.joined > ticks {
		r.joined = 0
	}
	r.noteEnd()
}
