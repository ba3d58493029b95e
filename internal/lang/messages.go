package lang

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// messages is one language's messages by ID.
type messages map[string]*i18n.Message

func listLanguages(files fs.FS) ([]string, error) {
	folders, err := fs.Glob(files, "text/*")
	for i, folder := range folders {
		folders[i] = path.Base(folder)
	}
	return folders, err
}

func readMessages(files fs.FS, code string) (messages, error) {
	names, err := fs.Glob(files, "text/"+code+"/*.toml")
	if err != nil {
		return nil, err
	}
	all := messages{}
	for _, name := range names {
		if err := all.read(files, name); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return all, nil
}

func (m messages) read(files fs.FS, name string) error {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	parsed, err := i18n.ParseMessageBytes(data, toml.Unmarshal)
	if err != nil {
		return err
	}
	for _, message := range parsed {
		if m[message.ID] != nil {
			return fmt.Errorf("message %q is also in another file", message.ID)
		}
		m[message.ID] = message
	}
	return nil
}

// learn reads a language the first time that it is wanted, so that a launch pays for two at most.
func (c *Catalog) learn(code string) error {
	if c.learnt[code] {
		return nil
	}
	all, err := readMessages(c.files, code)
	if err != nil {
		return err
	}
	tag, err := language.Parse(code)
	if err == nil {
		err = c.bundle.AddMessages(tag, slices.Collect(maps.Values(all))...)
	}
	if err != nil {
		return fmt.Errorf("text/%s: %w", code, err)
	}
	c.learnt[code] = true
	return nil
}
