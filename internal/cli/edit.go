package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"threeroads/internal/level"
	"threeroads/internal/tiled"
	"threeroads/scenes"
)

type edit struct {
	File string `arg:"" optional:"" type:"path" help:"A Tiled map. One that does not exist yet is where a new level is saved."`
}

func (c *edit) Run(ctx context.Context, g *globals) error {
	if err := c.check(); err != nil {
		return err
	}
	return sessionFlags{Players: 1}.session(ctx, g, func(app *scenes.App) error { return app.Edit(c.File) })
}

// check refuses a file that cannot be edited before a window flashes open. A map with problems can be.
func (c *edit) check() error {
	if c.File == "" {
		return nil
	}
	if _, err := os.Stat(c.File); errors.Is(err, fs.ErrNotExist) {
		return tiled.CheckName(c.File)
	}
	if m, err := level.OpenMap(c.File); m == nil {
		return err
	}
	return nil
}
