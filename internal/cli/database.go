package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"threeroads/internal/store/db"
	"threeroads/internal/store/folder"
)

// readStore runs a command on the database, once that is in step with any server. With neither there is
// nothing to read, and none is made.
func (g *globals) readStore(ctx context.Context, use func(*db.DB) error) error {
	if _, err := os.Stat(folder.At(g.dataDir()).Path()); g.server != nil || !errors.Is(err, fs.ErrNotExist) {
		return g.openStore(ctx, func(d *db.DB, _ bool) error { return use(d) })
	}
	empty, err := db.OpenMemory()
	if err != nil {
		return err
	}
	return errors.Join(use(empty), empty.Close())
}

// writeStore is readStore for a command that changes something, which is then sent and backed up.
func (g *globals) writeStore(ctx context.Context, use func(*db.DB) error) error {
	return g.openStore(ctx, func(d *db.DB, online bool) error {
		err := use(d)
		if online {
			g.sync(ctx, d)
		}
		if failure := folder.At(g.dataDir()).BackUp(ctx, d, 0); failure != nil && err == nil {
			g.warn(fmt.Sprintf("no backup was made: %v", failure))
		}
		return err
	})
}

func (g *globals) openStore(ctx context.Context, use func(d *db.DB, online bool) error) error {
	home := folder.At(g.dataDir())
	d, err := home.Open(ctx)
	if err != nil {
		return explain(ctx, home, err)
	}
	if err := d.Check(ctx); err != nil {
		return explain(ctx, home, errors.Join(err, d.Close()))
	}
	online := g.sync(ctx, d)
	err = d.VerifyNew(ctx, func(left int) { g.showProgress(fmt.Sprintf("verifying new runs: %d left", left)) })
	if g.showProgress(""); err != nil {
		g.warn(fmt.Sprintf("some runs are not ranked yet: %v", err))
	}
	return errors.Join(use(d, online), d.Close())
}

// sync reports whether a server was reached. Failing to is no error, since nothing is lost.
func (g *globals) sync(ctx context.Context, d *db.DB) bool {
	if g.server == nil {
		return false
	}
	g.showProgress("keeping in step with " + g.server.String())
	err := d.SyncWith(ctx, g.server)
	if g.showProgress(""); err != nil {
		g.warn(fmt.Sprintf("going on without %s, which will be sent any changes later: %v", g.server, err))
	}
	return err == nil
}

// explain names a database that cannot be opened, and sets it aside if it is damaged.
func explain(ctx context.Context, home *folder.Folder, cause error) error {
	if !db.IsDamage(cause) {
		return fmt.Errorf("%s: %w", home.Path(), cause)
	}
	aside, err := home.SetAside(ctx)
	if err != nil {
		return fmt.Errorf("%s is damaged (%w), and cannot be set aside: %w", home.Path(), cause, err)
	}
	advice := "there is no backup"
	if made := home.Offer(); !made.IsZero() {
		advice = fmt.Sprintf("`threeroads saves restore` brings back the backup of %s", made.Local().Format(time.DateTime))
	}
	return fmt.Errorf("the database is damaged (%w), and has been set aside as %s; %s", cause, aside, advice)
}
