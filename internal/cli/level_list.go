package cli

import (
	"fmt"

	"threeroads/internal/level"
)

type levelList struct {
	JSON bool `help:"Print one JSON object a line."`
}

type levelRow struct {
	World level.World `json:"world"`
	ID    string      `json:"id"`
	Name  string      `json:"name"`
}

func (r levelRow) String() string { return fmt.Sprintf("%-11s %-18s %s", r.World, r.ID, r.Name) }

func (c *levelList) Run(g *globals) error {
	catalog, err := g.catalog()
	if err != nil {
		return err
	}
	for _, world := range level.Worlds() {
		headings, err := level.Headings(world)
		if err != nil {
			return err
		}
		for _, heading := range headings {
			if err := g.printRow(levelRow{world, heading.ID, catalog.Text(heading.Name)}, c.JSON); err != nil {
				return err
			}
		}
	}
	return nil
}
