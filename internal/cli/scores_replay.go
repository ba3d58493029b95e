package cli

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"threeroads/internal/store/db"
)

type scoresReplay struct {
	ID     uuid.UUID `arg:"" help:"A run's ID, from scores list."`
	Output string    `short:"o" required:"" type:"path" placeholder:"REPLAY" help:"Where to write it."`
}

func (c *scoresReplay) Run(ctx context.Context, g *globals) error {
	return g.readStore(ctx, func(d *db.DB) error {
		r, err := d.Replay(ctx, c.ID)
		if errors.Is(err, sql.ErrNoRows) {
			return fmt.Errorf("no replay is stored for run %s", c.ID)
		}
		if err != nil {
			return fmt.Errorf("run %s: %w", c.ID, err)
		}
		return r.Save(c.Output)
	})
}
