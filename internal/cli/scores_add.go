package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"threeroads/internal/board"
	"threeroads/internal/replay"
	"threeroads/internal/store/db"
)

type scoresAdd struct {
	Files   []string `arg:"" name:"replay" help:"Replays to verify and store."`
	Profile string   `placeholder:"NAME" help:"Whose runs they are, making the profile if need be; by default, whoever is playing."`
}

// Run goes on after a bad file, so that one call reports them all.
func (c *scoresAdd) Run(ctx context.Context, g *globals) error {
	return g.writeStore(ctx, func(d *db.DB) error {
		profile, err := c.profile(ctx, g, d)
		if err != nil {
			return err
		}
		var failures []error
		for i := 0; i < len(c.Files) && ctx.Err() == nil; i++ {
			g.showProgress(fmt.Sprintf("verifying %d of %d", i+1, len(c.Files)))
			report, err := addFile(ctx, d, profile, c.Files[i])
			if g.showProgress(""); err == nil {
				_, err = fmt.Fprintf(g.stdout, "%s: %s\n", c.Files[i], report)
			}
			failures = append(failures, err)
		}
		return errors.Join(append(failures, ctx.Err())...)
	})
}

func (c *scoresAdd) profile(ctx context.Context, g *globals, d *db.DB) (db.Profile, error) {
	if c.Profile == "" {
		words, err := g.catalog()
		if err != nil {
			return db.Profile{}, err
		}
		return d.Chosen(ctx, words.Text("profile.first"))
	}
	name, err := db.ProfileName(c.Profile)
	if err != nil {
		return db.Profile{}, fmt.Errorf("--profile: %w", err)
	}
	all, err := d.Profiles(ctx)
	if i := slices.IndexFunc(all, func(p db.Profile) bool { return !p.Deleted && strings.EqualFold(p.Name, name) }); i >= 0 {
		return all[i], err
	}
	return db.Profile{ID: uuid.New(), Name: name, Changed: db.Now()}, err
}

func addFile(ctx context.Context, d *db.DB, profile db.Profile, file string) (report string, err error) {
	r, err := replay.Load(file)
	if err != nil {
		return "", err
	}
	run := db.Run{Entry: board.EntryOf(r), Profile: profile.ID, Played: db.Now()}
	if run.Standing, err = board.Judge(run.Entry, r); err != nil {
		return "", fmt.Errorf("%s: %w", file, err)
	}
	added := false
	err = d.Write(ctx, func(t *db.Tx) (err error) {
		if added, err = t.AddRun(run, r); err != nil || !added {
			return err
		}
		return t.PutProfile(profile)
	})
	switch {
	case err != nil:
		return "", fmt.Errorf("%s could not be stored: %w", file, err)
	case !added:
		return fmt.Sprintf("already stored, as %s", run.ID), nil
	case run.Standing == board.Unranked:
		return fmt.Sprintf("%d points, stored but not ranked: it is not a whole run of a shipped level", run.Score), nil
	}
	return fmt.Sprintf("%d points, ranked on %s", run.Score, boardHeading(run.Key)), nil
}
