package cli

import (
	"context"
	"errors"

	"threeroads/internal/store/db"
	"threeroads/internal/store/folder"
)

type savesRestore struct{}

func (savesRestore) Run(ctx context.Context, g *globals) error {
	home := folder.At(g.dataDir())
	if home.Offer().IsZero() {
		return errors.New("no backup is on offer: one is offered when the database is found damaged")
	}
	return g.writeStore(ctx, func(d *db.DB) error { return home.Restore(ctx, d) })
}
