package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
)

const (
	proofSeed  = 1
	proofTicks = 60 * sim.TicksPerSecond // of an endless level
)

type levelProofs struct {
	Worlds []string `arg:"" optional:"" name:"world" help:"Only these worlds."`
	Dir    string   `default:"resources/proofs" help:"The folder to write WORLD/ID.replay and hard/WORLD/ID.replay in."`
}

func (c *levelProofs) Run(ctx context.Context, g *globals) error {
	for _, name := range c.Worlds {
		if _, err := level.ParseWorld(name); err != nil {
			return err
		}
	}
	levels, err := level.List()
	if err != nil {
		return err
	}
	var failures []error
	for _, lvl := range levels {
		if len(c.Worlds) > 0 && !slices.Contains(c.Worlds, string(lvl.World)) {
			continue
		}
		for _, difficulty := range replay.Proved() {
			file := filepath.Join(c.Dir, replay.ProofFile(lvl, difficulty))
			if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
				return err
			}
			failures = append(failures, g.solve(ctx, sim.Setup{Level: lvl, Seed: proofSeed, Difficulty: difficulty}, proofTicks, file))
		}
		if ctx.Err() != nil {
			break
		}
	}
	return errors.Join(failures...)
}
