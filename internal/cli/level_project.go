package cli

import (
	"fmt"
	"path/filepath"

	"threeroads/internal/level/project"
)

type levelProject struct {
	Folder string `arg:"" name:"dir" type:"path" help:"The folder to fill. Files that are there already are kept."`
}

func (c *levelProject) Run(g *globals) error {
	if err := project.Write(c.Folder); err != nil {
		return err
	}
	_, err := fmt.Fprintln(g.stdout, filepath.Join(c.Folder, project.FileName))
	return err
}
