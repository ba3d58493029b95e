package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"threeroads/internal/board"
	"threeroads/internal/store/db"
)

type scoresList struct {
	JSON bool `help:"Print one JSON object a run."`
}

// scoreRow is a stored run, and its place on its board.
type scoreRow struct {
	db.Run
	Played time.Time `json:"played"`
	Ranked bool      `json:"ranked"`
	Rank   int       `json:"rank"` // from 1, or 0 if it is not ranked
}

func scoreRows(ctx context.Context, d *db.DB) ([]scoreRow, error) {
	runs, err := d.Runs(ctx)
	rows, ranked := make([]scoreRow, len(runs)), map[board.Key]int{}
	for i, run := range runs {
		rows[i] = scoreRow{Run: run, Played: run.Played.Time().UTC(), Ranked: run.Standing == board.Ranked}
		if rows[i].Ranked {
			ranked[run.Key]++
			rows[i].Rank = ranked[run.Key]
		}
	}
	return rows, err
}

func (r scoreRow) String() string {
	place := string(r.Standing)
	if r.Ranked {
		place = fmt.Sprint(r.Rank)
	}
	return fmt.Sprintf("%9s  %-16s %8d points %7d ticks  %-10s  %s  %s",
		board.Printable(place), board.Printable(r.Name), r.Score, r.Ticks, board.Printable(r.Outcome), r.Played.Format(time.DateOnly), r.ID)
}

// boardHeading is a board's key, for people.
type boardHeading board.Key

func (k boardHeading) String() string {
	facts := fmt.Sprintf("%s, players %d, rules %d, map %.8s", k.Difficulty, k.Players, k.Rules, k.Hash)
	if k.Marks != 0 {
		facts += "; marked " + k.Marks.String()
	}
	return board.Printable(strings.TrimSpace(fmt.Sprintf("%s %s %s", k.World, k.Level, k.Day))) + " (" + board.Printable(facts) + ")"
}

func (c *scoresList) Run(ctx context.Context, g *globals) error {
	return g.readStore(ctx, func(d *db.DB) error {
		rows, err := scoreRows(ctx, d)
		for i := 0; err == nil && i < len(rows); i++ {
			if !c.JSON && (i == 0 || rows[i].Key != rows[i-1].Key) {
				err = g.printRow(boardHeading(rows[i].Key), false)
			}
			if err == nil {
				err = g.printRow(rows[i], c.JSON)
			}
		}
		return err
	})
}
