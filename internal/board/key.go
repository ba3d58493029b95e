// Package board decides which runs can be compared, and whether a run counts.
package board

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"threeroads/internal/daily"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/stats"
)

// Key names a board: the runs that can be compared with each other.
type Key struct {
	World      level.World `json:"world"`
	Level      string      `json:"level"`
	Hash       string      `json:"level_hash"` // of the map
	Rules      int         `json:"rules"`
	Difficulty string      `json:"difficulty"`
	Players    int         `json:"players"`
	Day        string      `json:"day"` // the date, if the seed is a day's
	Marks      Marks       `json:"marks"`
}

// Of returns a run's board. Whatever sets runs apart is decided here, and nowhere else.
func Of(r *replay.Replay) Key {
	return Key{
		World:      r.World,
		Level:      Printable(r.Level),
		Hash:       Hash(r.Map),
		Rules:      r.Rules,
		Difficulty: Printable(string(cmp.Or(r.Difficulty, stats.Normal))),
		Players:    cmp.Or(r.Seats(), 1),
		Day:        daily.Of(r.Seed).Date,
		Marks: ChangedStats.when(changesStats(r)) |
			Upgrades.when(bringsHelp(r)) |
			Assists.when(r.Assisted) |
			Solver.when(r.Solver) |
			Rewound.when(r.Rewound) |
			Slowed.when(r.Slowed) |
			Resumed.when(r.From != nil),
	}
}

// For returns the board that a run from this setup will be on, unless the way it is played marks it.
func For(setup sim.Setup) Key { return Of(replay.Begin(setup)) }

// Hash identifies a map by its text.
func Hash(source string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(source))) }

// String is different for every key.
func (k Key) String() string {
	return fmt.Sprintf("%s/%s/%.16s/%d/%s/%d/%s/%d", k.World, k.Level, k.Hash, k.Rules, k.Difficulty, k.Players, k.Day, k.Marks)
}

// bringsHelp is false for a story's run that plays as any other, whatever it wears or owns for other worlds.
func bringsHelp(r *replay.Replay) bool {
	return r.Purse > 0 || r.Kept != sim.Kept{} || stats.Upgrades(string(r.World), r.Loadout)
}

func changesStats(r *replay.Replay) bool {
	shipped, _ := stats.ShippedFiles(string(r.World)) // a world with none has only changed stats
	return r.Stats != nil && !slices.Equal(r.Stats, shipped)
}

// Printable makes a name from a file or another machine fit for a terminal and for a database's index.
func Printable(name string) string {
	return fmt.Sprintf("%.100s", strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return '?'
	}, name))
}
