package cli

import (
	"context"
	"errors"
	"fmt"

	"threeroads/internal/sim"
	"threeroads/internal/store/db"
)

type scoresVerify struct{}

func (scoresVerify) Run(ctx context.Context, g *globals) error {
	return g.readStore(ctx, func(d *db.DB) error {
		runs, err := d.Runs(ctx)
		if err != nil {
			return err
		}
		var refusals []error
		outdated := 0
		for i, run := range runs {
			g.showProgress(fmt.Sprintf("verifying %d of %d", i+1, len(runs)))
			verdict, err := d.Verify(ctx, run)
			if g.showProgress(""); verdict.Why != nil {
				refusals = append(refusals, fmt.Errorf("run %s is refused: %w", run.ID, verdict.Why))
			}
			if err != nil {
				return errors.Join(append(refusals, err)...)
			}
			if run.Rules != sim.RulesVersion {
				outdated++
			}
		}
		_, err = fmt.Fprintf(g.stdout, "%d verified, %d refused, %d of other rules and not played\n", len(runs)-len(refusals)-outdated, len(refusals), outdated)
		return errors.Join(append(refusals, err)...)
	})
}
