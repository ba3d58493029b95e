package cli

import (
	"context"
	"fmt"
	"io"

	"threeroads/internal/atomicfile"
	"threeroads/internal/level"
	"threeroads/internal/overview"
)

type levelRender struct {
	File      string `arg:"" help:"A Tiled map: .tmx, .tmj or .json."`
	Output    string `short:"o" required:"" type:"path" placeholder:"PNG" help:"Where to write the picture."`
	TilesOnly bool   `help:"Draw only the tile layers, as Tiled does."`
}

func (c *levelRender) Run(ctx context.Context, g *globals) error {
	picture, err := c.picture()
	if err != nil {
		return err
	}
	defer g.showProgress("")
	return atomicfile.Stream(c.Output, func(out io.Writer) error {
		return picture.WritePNG(ctx, out, func(rows int) {
			g.showProgress(fmt.Sprintf("%s: drew %d of %d rows", c.File, rows, picture.Bounds.Dy()))
		})
	})
}

// picture dresses a map as the game would, if it is one of the game's.
func (c *levelRender) picture() (*overview.Picture, error) {
	m, err := level.OpenMap(c.File)
	if err != nil {
		return nil, err
	}
	if c.TilesOnly || m.Properties.Get("world") == "" {
		return overview.OfMap(m, c.TilesOnly)
	}
	lvl, err := level.Salvage(c.File, m)
	if err != nil {
		return nil, err
	}
	return overview.OfLevel(lvl)
}
