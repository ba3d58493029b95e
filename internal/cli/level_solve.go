package cli

import (
	"context"
	"fmt"

	"threeroads/internal/sim"
	"threeroads/internal/solve"
	"threeroads/internal/stats"
)

type levelSolve struct {
	levelChoice
	Output string `short:"o" required:"" type:"path" placeholder:"REPLAY" help:"Where to write the run."`
	Seed   uint64 `default:"1" placeholder:"N" help:"The seed of the rules' random stream."`
	Ticks  int    `default:"3600" placeholder:"N" help:"How long to survive an endless level, at 60 ticks a second."`

	Difficulty stats.Difficulty `default:"normal" enum:"easy,normal,hard" help:"One of ${enum}."`
}

func (c *levelSolve) Run(ctx context.Context, g *globals) error {
	lvl, err := c.load()
	if err != nil {
		return err
	}
	return g.solve(ctx, sim.Setup{Level: lvl, Seed: c.Seed, Difficulty: c.Difficulty}, c.Ticks, c.Output)
}

func (g *globals) solve(ctx context.Context, setup sim.Setup, ticks int, output string) error {
	proof, err := solve.Solve(ctx, setup, solve.Options{Ticks: ticks, Progress: func(tried int) {
		g.showProgress(fmt.Sprintf("%s: tried %d positions", setup.Level.ID, tried))
	}})
	g.showProgress("")
	if err != nil {
		return err
	}
	if err := proof.Save(output); err != nil {
		return err
	}
	return g.printRow(rowOf(output, proof), false)
}
