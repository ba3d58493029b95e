package cli

import (
	"context"
	"errors"
	"path/filepath"

	"threeroads/internal/crash"
	"threeroads/internal/platform/backend"
	"threeroads/internal/replay"
	"threeroads/internal/version"
	"threeroads/scenes"
)

// reportingCrashes runs a command. If it panics, the stack is printed, and the error says where the report is.
func (g *globals) reportingCrashes(command func() error) error {
	g.crashes = crash.In(filepath.Join(g.dataDir(), "crashes"), version.Describe(backend.Name))
	err := g.crashes.Catch(command)
	if errors.Is(err, crash.ErrCrashed) {
		g.warn(err.Error())
		err = nil
	}
	return errors.Join(err, g.crashes.Close())
}

// watchForCrashes returns nil if no report could be written, which is no reason not to play.
func (g *globals) watchForCrashes() *replay.Journal {
	journal, err := g.crashes.Watch()
	if err != nil {
		g.warn("a crash would leave no report: " + err.Error())
	}
	return journal
}

// runGame tells of earlier crashes and runs the game. If that panics, it keeps what the player has earned.
func (g *globals) runGame(ctx context.Context, app *scenes.App) error {
	for _, report := range g.crashes.Earlier() {
		app.TellOf(report)
	}
	err := g.crashes.Catch(func() error { return app.Run(ctx) })
	if errors.Is(err, crash.ErrCrashed) {
		return errors.Join(err, g.crashes.Catch(app.Rescue))
	}
	return err
}
