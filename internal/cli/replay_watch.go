package cli

import (
	"context"

	"threeroads/scenes"
)

type replayWatch struct {
	File string `arg:"" help:"The replay."`
}

// Run refuses a replay that would not play as it was recorded, before a window flashes open.
func (c *replayWatch) Run(ctx context.Context, g *globals) error {
	g.showProgress("verifying")
	recorded, err := verified(c.File)
	g.showProgress("")
	if err != nil {
		return err
	}
	return sessionFlags{Players: 1}.session(ctx, g, func(app *scenes.App) error { return app.Watch(recorded) })
}
