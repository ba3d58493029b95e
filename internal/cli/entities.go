package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"threeroads/internal/store/db"
	"threeroads/internal/tuning"
)

type entitiesList struct {
	JSON bool `help:"Print one JSON object an entity."`
}

type entityRow tuning.Entity

// String stars the fields that have been changed.
func (e entityRow) String() string {
	line := fmt.Sprintf("%-30s", e.ID)
	for _, value := range e.Values {
		line += fmt.Sprintf(" %s=%s", value.Field, value.JSON)
		if slices.Contains(e.Changed, value.Field) {
			line += "*"
		}
	}
	return line
}

func (e entityRow) MarshalJSON() ([]byte, error) {
	fields := map[string]any{"id": e.ID, "changed": append([]string{}, e.Changed...)}
	for _, value := range e.Values {
		fields[value.Field] = value.JSON
	}
	return json.Marshal(fields)
}

// Run lists what the game would play with, and then fails if it had to leave any row out.
func (c *entitiesList) Run(ctx context.Context, g *globals) error {
	return g.readStore(ctx, func(d *db.DB) error {
		changes, err := d.Entities(ctx)
		if err != nil {
			return err
		}
		sheet, refused := tuning.Load(changes)
		for _, entity := range sheet.Entities() {
			if err := g.printRow(entityRow(entity), c.JSON); err != nil {
				return err
			}
		}
		return refused
	})
}

type entitiesSet struct {
	ID    string `arg:"" help:"As in dungeon/hero. A kind that only one world has needs no world."`
	Field string `arg:"" help:"speed, chase_speed, health, damage, hitbox, animation_rate or loot."`
	Value string `arg:"" help:"In the form that entities list shows."`
}

func (c *entitiesSet) Run(ctx context.Context, g *globals) error {
	sheet, err := tuning.Load(nil)
	if err != nil {
		return err
	}
	change := tuning.Change{Field: c.Field, Value: c.Value}
	if change.ID, err = sheet.Resolve(c.ID); err != nil {
		return err
	}
	if err := sheet.Apply(change); err != nil {
		return err
	}
	return g.writeStore(ctx, func(d *db.DB) error {
		return d.Write(ctx, func(t *db.Tx) error { return t.SetEntity(change) })
	})
}

type entitiesReset struct {
	ID string `arg:"" optional:"" help:"One entity; all of them by default."`
}

func (c *entitiesReset) Run(ctx context.Context, g *globals) error {
	sheet, err := tuning.Load(nil)
	if err == nil && c.ID != "" {
		c.ID, err = sheet.Resolve(c.ID)
	}
	if err != nil {
		return err
	}
	return g.writeStore(ctx, func(d *db.DB) error {
		changes, err := d.Entities(ctx)
		if err != nil {
			return err
		}
		return d.Write(ctx, func(t *db.Tx) (err error) {
			for _, change := range changes {
				if c.ID == "" || change.ID == c.ID {
					err = errors.Join(err, t.ResetEntity(change))
				}
			}
			return err
		})
	})
}
