package cli

import (
	"fmt"

	"threeroads/internal/level"
	"threeroads/internal/tower"
)

type levelGenerate struct {
	Seed   uint64 `default:"1" placeholder:"N" help:"The seed of the climb."`
	Floor  int    `default:"1" placeholder:"K" help:"Which of its floors, counting from 1."`
	Output string `short:"o" required:"" type:"path" placeholder:"TMX" help:"Where to write the map."`
}

func (c *levelGenerate) Run() error {
	shipped, err := tower.Shipped()
	if err != nil {
		return err
	}
	floor, err := shipped.Generate(c.Seed, c.Floor, nil)
	if err != nil {
		return fmt.Errorf("--floor: %w", err)
	}
	return level.Save(floor.Map(), c.Output)
}
