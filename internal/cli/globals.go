package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"threeroads/internal/lang"
	"threeroads/resources"
)

// globals is the flags that every command takes, and where it prints.
type globals struct {
	DataDir string `help:"The folder for all that the game writes." placeholder:"DIR" type:"path"`
	Lang    string `help:"The language: en, gl, es or ru." placeholder:"CODE"`

	stdout, stderr io.Writer
}

func (g *globals) dataDir() string {
	return cmp.Or(g.DataDir, filepath.Join(xdg.DataHome, "threeroads"))
}

// catalog speaks the language of --lang, or else the system's.
func (g *globals) catalog() (*lang.Catalog, error) {
	catalog, err := lang.Load(resources.Text)
	if err != nil {
		return nil, err
	}
	return catalog, catalog.Use(cmp.Or(g.Lang, catalog.System(os.Getenv)))
}

// printRow prints one line of a listing: the row as JSON, or as it prints itself.
func (g *globals) printRow(row fmt.Stringer, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(g.stdout).Encode(row)
	}
	_, err := fmt.Fprintln(g.stdout, row)
	return err
}
