package replay

import (
	"cmp"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/sim"
	"threeroads/internal/timeline"
)

// Recorder steps a game and keeps what was played.
type Recorder struct {
	// Rewound and Slowed say how the run was played, which its commands cannot show.
	Rewound, Slowed bool

	game     *sim.Game
	recent   *timeline.Recent // nil unless rewinding is allowed
	overrun  bool             // the game has been rewound, and the recording not yet cut back
	assisted bool
	joined   int
	track    []byte
	hashes   []uint64
	passages []int
	last     Frame
	result   *Result      // set once recording has ended
	loss     sim.Snapshot // the tick on which a run that can be resumed was lost
}

// reservedTicks is how long a run lasts before recording it allocates.
const reservedTicks = 20 * 60 * sim.TicksPerSecond

// NewRecorder records a game that has not yet been stepped.
func NewRecorder(game *sim.Game) *Recorder {
	const bytesPerPose = 6
	return &Recorder{
		game:   game,
		track:  make([]byte, 0, reservedTicks*bytesPerPose*game.Setup.Players),
		hashes: make([]uint64, 0, reservedTicks/hashEvery),
	}
}

// Step plays one tick. Recording ends with the run's outcome, or at [MaxTicks].
// A lost run that is resumed goes on from the tick of its loss, since those after
// were not recorded.
func (r *Recorder) Step(commands command.Set) {
	r.cutBack()
	if resumes(r.game, commands) && r.result.Ticks < MaxTicks {
		r.game.Restore(&r.loss)
		r.result = nil
	}
	r.game.Step(commands)
	if r.result != nil {
		return
	}
	frame, ticks := frameOf(r.game, commands), r.game.Result().Ticks
	if r.joined == 0 && r.game.Players() > r.game.Setup.Players {
		r.joined = ticks
	}
	r.track = appendFrame(r.track, &r.last, &frame, seats(r.game.Setup.Players, r.joined, ticks))
	r.last, r.assisted = frame, r.assisted || commands.Orders().Has(command.Assists)
	if r.recent != nil {
		r.recent.Note(frame.Commands)
	}
	if components.Passage.Get(r.game.World.ECS).Passed > len(r.passages) {
		r.passages = append(r.passages, ticks)
	}
	if ticks%hashEvery == 0 {
		r.hashes = append(r.hashes, r.game.Hash())
	}
	r.noteEnd()
}

func resumes(game *sim.Game, commands command.Set) bool {
	return commands[0].Has(command.Resume) && game.World.Resumable()
}

func (r *Recorder) noteEnd() {
	if r.game.Over() || r.game.Result().Ticks == MaxTicks {
		r.result = new(resultOf(r.game))
	}
	if r.game.World.Resumable() {
		r.game.Save(&r.loss)
	}
}

// Skipped reports whether the run was ended by the assist that skips a level.
func (r *Recorder) Skipped() bool {
	return r.game.Over() && r.last.Commands.Orders().Has(command.Skip)
}

func frameOf(game *sim.Game, commands command.Set) Frame {
	var frame Frame
	for i := range game.Players() {
		frame.Commands[i], frame.Poses[i] = commands[i], poseOf(game.Player(i))
	}
	return frame
}

// Replay returns the run so far.
func (r *Recorder) Replay() *Replay {
	r.cutBack()
	recorded := Begin(r.game.Setup)
	recorded.Joined, recorded.Assisted, recorded.Rewound, recorded.Slowed = r.joined, r.assisted, r.Rewound, r.Slowed
	recorded.Result = *cmp.Or(r.result, new(resultOf(r.game)))
	recorded.States, recorded.track = r.game.World.States(r.game.Player(0).Stats.ID), r.track
	recorded.Passages = r.passages
	for _, hash := range r.hashes {
		recorded.Hashes = append(recorded.Hashes, hashText(hash))
	}
	return recorded
}
