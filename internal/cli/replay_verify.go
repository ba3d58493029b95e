package cli

import (
	"context"
	"errors"
	"fmt"

	"threeroads/internal/level"
	"threeroads/internal/replay"
)

type replayVerify struct {
	Files []string `arg:"" name:"file" help:"Replays to check."`
	JSON  bool     `help:"Print one JSON object a file."`
}

type replayRow struct {
	File  string      `json:"file"`
	World level.World `json:"world"`
	Level string      `json:"level"`
	replay.Result
}

func rowOf(file string, r *replay.Replay) replayRow {
	return replayRow{file, r.World, r.Level, r.Result}
}

func (r replayRow) String() string {
	return fmt.Sprintf("%s: %s %s, %s after %d ticks, score %d", r.File, r.World, r.Level, r.Outcome, r.Ticks, r.Score)
}

// Run goes on after a bad file, so that one call reports them all.
func (c *replayVerify) Run(ctx context.Context, g *globals) error {
	var failures []error
	for i, file := range c.Files {
		if err := ctx.Err(); err != nil {
			return err
		}
		g.showProgress(fmt.Sprintf("verifying %d of %d", i+1, len(c.Files)))
		r, err := verified(file)
		g.showProgress("")
		if err == nil {
			err = g.printRow(rowOf(file, r), c.JSON)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

func verified(file string) (*replay.Replay, error) {
	r, err := replay.Load(file)
	if err != nil {
		return nil, err
	}
	if err := r.Verify(); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return r, nil
}
