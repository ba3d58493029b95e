package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"

	"github.com/adrg/xdg"

	"threeroads/internal/crash"
	"threeroads/internal/lang"
	"threeroads/internal/store/db"
	"threeroads/resources"
)

// globals is the flags that every command takes, and where it prints.
type globals struct {
	DataDir string `help:"The folder for all that the game writes." placeholder:"DIR" type:"path"`
	DB      string `help:"A PostgreSQL database to keep in step with, as postgres://USER@HOST/NAME." placeholder:"URL" env:"THREEROADS_DB"`
	Lang    string `help:"The language: en, gl, es or ru." placeholder:"CODE"`

	server         *db.Server // of DB, or nil
	crashes        *crash.Reporter
	stdout, stderr io.Writer
}

// parseServer only reads the URL: the commands that need the server connect to it.
func (g *globals) parseServer() (err error) {
	if g.DB == "" {
		return nil
	}
	if g.server, err = db.ParseServer(g.DB); err != nil {
		return fmt.Errorf("--db or THREEROADS_DB: %w", err)
	}
	return nil
}

// warn says something on standard error. Bad arguments are quoted in such messages, and may hold a password.
func (g *globals) warn(message string) {
	_, _ = fmt.Fprintln(g.stderr, "threeroads:", db.HidePasswords(message)) // there is nowhere else to say it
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
	return catalog, catalog.Use(cmp.Or(g.Lang, catalog.System()))
}

// printRow prints one line of a listing: the row as JSON, or as it prints itself.
func (g *globals) printRow(row fmt.Stringer, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(g.stdout).Encode(row)
	}
	_, err := fmt.Fprintln(g.stdout, row)
	return err
}
