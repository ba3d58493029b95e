package cli

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"threeroads/internal/atomicfile"
	"threeroads/internal/store/db"
)

type scoresExport struct {
	Format *string `enum:"csv,json" placeholder:"csv|json" help:"CSV by default, or JSON for a FILE that ends in .json."`
	Output string  `short:"o" type:"path" placeholder:"FILE" help:"Where to write it; standard output by default."`
}

func (c *scoresExport) Run(ctx context.Context, g *globals) error {
	encode := scoresCSV
	if c.Format != nil && *c.Format == "json" || c.Format == nil && filepath.Ext(c.Output) == ".json" {
		encode = scoresJSON
	}
	return g.readStore(ctx, func(d *db.DB) error {
		rows, err := scoreRows(ctx, d)
		if err != nil {
			return err
		}
		data, err := encode(rows)
		if err != nil {
			return err
		}
		if c.Output != "" {
			return atomicfile.Write(c.Output, data)
		}
		_, err = g.stdout.Write(data)
		return err
	})
}

func scoresJSON(rows []scoreRow) ([]byte, error) {
	data, err := json.MarshalIndent(rows, "", "  ")
	return append(data, '\n'), err
}

func scoresCSV(rows []scoreRow) ([]byte, error) {
	records := [][]string{strings.Fields(
		"id profile_id profile world level level_hash rules difficulty players day marks seed score ticks coins outcome played standing rank")}
	for _, r := range rows {
		var record []string
		for _, value := range []any{
			r.ID, r.Profile, r.Name, r.World, r.Level, r.Hash, r.Rules, r.Difficulty, r.Players, r.Day, r.Marks,
			r.Seed, r.Score, r.Ticks, r.Coins, r.Outcome, r.Played.Format(time.RFC3339), r.Standing, r.Rank,
		} {
			record = append(record, inert(fmt.Sprint(value)))
		}
		records = append(records, record)
	}
	var data bytes.Buffer
	err := csv.NewWriter(&data).WriteAll(records)
	return data.Bytes(), err
}

// inert puts an apostrophe before a cell that a spreadsheet would run as a formula.
func inert(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 || strings.IndexAny(cell, "\t\r") == 0 {
		return "'" + cell
	}
	return cell
}
