package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"threeroads/internal/level"
)

// levelChoice is the arguments by which commands pick a level.
type levelChoice struct {
	Target string `arg:"" name:"world|file" help:"A world (dungeon, platformer, runner, horde or town) or a Tiled map."`
	Level  string `help:"Which of the world's levels; the first by default." placeholder:"ID"`
}

func (c levelChoice) load() (*level.Level, error) {
	if world, err := level.ParseWorld(c.Target); err == nil {
		return level.Shipped(world, c.Level)
	}
	if c.Level != "" {
		return nil, fmt.Errorf("--level picks from a world, and %q is not one of %q", c.Target, level.AllWorlds())
	}
	lvl, err := level.Load(c.Target)
	if errors.Is(err, fs.ErrNotExist) && filepath.Ext(c.Target) == "" {
		return nil, fmt.Errorf("%q is not a file, nor one of the worlds %q", c.Target, level.AllWorlds())
	}
	return lvl, err
}
