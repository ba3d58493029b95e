// Package replay records runs, and proves them by playing them again. A replay
// stands alone: it carries its level and stats. docs/formats.md has the layout.
package replay

import (
	"fmt"

	"threeroads/internal/command"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/stats"
)

// MaxTicks is the longest run that is recorded: twelve hours.
const MaxTicks = 12 * 60 * 60 * sim.TicksPerSecond

// hashEvery is the ticks between stored hashes, which say roughly where a
// replay and the rules part company.
const hashEvery = 5 * sim.TicksPerSecond

// Replay is one run. Its result and poses can be read under any rules; playing
// it needs the rules that it was made with.
type Replay struct {
	Rules   int             `json:"rules"`
	World   level.World     `json:"world"`
	Level   string          `json:"level"`
	Map     string          `json:"map"` // the level's TMX
	Stats   []stats.File    `json:"stats"`
	Seed    uint64          `json:"seed"`
	Players int             `json:"players"`
	From    *sim.Checkpoint `json:"from,omitempty"`
	Loadout []string        `json:"loadout,omitempty"`
	Flags   []string        `json:"flags,omitempty"`
	Purse   int             `json:"purse,omitempty"`
	Kept    sim.Kept        `json:"kept,omitzero"`

	Difficulty stats.Difficulty `json:"difficulty,omitempty"`
	Joined     int              `json:"joined,omitempty"` // the tick on which a second player first came to a run begun alone

	Assisted bool `json:"assisted,omitempty"`
	Solver   bool `json:"solver"`
	Rewound  bool `json:"rewound"`
	Slowed   bool `json:"slowed"`

	Result   Result     `json:"result"`
	Hashes   []string   `json:"hashes"`
	Passages []int      `json:"passages,omitempty"` // the ticks on which the run came to another level
	States   []fsm.Name `json:"states"`             // what each Pose.State means

	track []byte
	after []command.Set // what a journal holds beyond the track
}

// Seats is how many people took part at any time.
func (r *Replay) Seats() int { return seats(r.Players, r.Joined, MaxTicks) }

// Result is how a run stood on its last tick.
type Result struct {
	Ticks   int    `json:"ticks"`
	Score   int    `json:"score"`
	Coins   int    `json:"coins"`
	Outcome string `json:"outcome"`
	Hash    string `json:"hash"`
	X       int    `json:"x"` // player one's feet, in pixels
	Y       int    `json:"y"`
}

func resultOf(game *sim.Game) Result {
	run, pose := game.Result(), poseOf(game.Player(0))
	return Result{run.Ticks, run.Score, run.Coins, run.Outcome.String(), hashText(game.Hash()), pose.X, pose.Y}
}

// hashText is a string because JSON readers round large numbers.
func hashText(hash uint64) string { return fmt.Sprintf("%016x", hash) }

// Begin returns a replay of a setup, with nothing played.
func Begin(setup sim.Setup) *Replay {
	r := &Replay{
		Rules: sim.RulesVersion, World: setup.Level.World, Level: setup.Level.ID, Map: string(setup.Level.Source),
		Seed: setup.Seed, Players: setup.Players, From: setup.From, Difficulty: setup.Difficulty,
		Loadout: setup.Loadout, Flags: setup.Flags, Purse: setup.Purse, Kept: setup.Kept,
	}
	if setup.Stats != nil {
		r.Stats = setup.Stats.Files
	}
	return r
}

// Setup rebuilds what the run started from.
func (r *Replay) Setup() (sim.Setup, error) {
	if r.Rules != sim.RulesVersion {
		return sim.Setup{}, fmt.Errorf("it was recorded under rules version %d, and this game plays version %d", r.Rules, sim.RulesVersion)
	}
	lvl, err := level.Parse(r.Level+".tmx", []byte(r.Map))
	if err != nil {
		return sim.Setup{}, err
	}
	if lvl.World != r.World {
		return sim.Setup{}, fmt.Errorf("it claims the world %q, but its map is of the %s", r.World, lvl.World)
	}
	table, err := stats.Parse(r.Stats...)
	return r.SetupOn(lvl, table), err
}

// SetupOn is what the run started from, but with another level and stats. It needs no particular rules.
func (r *Replay) SetupOn(lvl *level.Level, table *stats.Table) sim.Setup {
	return sim.Setup{
		Level: lvl, Stats: table, Seed: r.Seed, Players: r.Players, From: r.From, Difficulty: r.Difficulty,
		Loadout: r.Loadout, Flags: r.Flags, Purse: r.Purse, Kept: r.Kept,
	}
}
