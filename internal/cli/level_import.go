package cli

import (
	"cmp"
	"path/filepath"

	"threeroads/internal/textmap"
)

type levelImport struct {
	File   string `arg:"" name:"map.txt" help:"Rows of tile numbers."`
	Tiles  string `required:"" placeholder:"FILE" help:"The tile list: one image a line, with * before a solid one."`
	Images string `placeholder:"DIR" help:"Where the list's paths start; its own folder by default."`
	Output string `short:"o" required:"" type:"path" placeholder:"TMX" help:"Where to write the map."`
}

func (c *levelImport) Run() error {
	m, err := textmap.Import(c.File, c.Tiles, cmp.Or(c.Images, filepath.Dir(c.Tiles)))
	if err != nil {
		return err
	}
	return m.Save(c.Output)
}
