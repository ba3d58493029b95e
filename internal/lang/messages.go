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

// messages is every message by language code, then by ID.
type messages map[string]map[string]*i18n.Message

func readMessages(files fs.FS) (messages, error) {
	names, err := fs.Glob(files, "text/*/*.toml")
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
	code := path.Base(path.Dir(name))
	if m[code] == nil {
		m[code] = map[string]*i18n.Message{}
	}
	for _, message := range parsed {
		if m[code][message.ID] != nil {
			return fmt.Errorf("message %q is also in another file", message.ID)
		}
		m[code][message.ID] = message
	}
	return nil
}

func (m messages) codes() []string { return slices.Sorted(maps.Keys(m)) }

func (m messages) bundle() (*i18n.Bundle, error) {
	bundle := i18n.NewBundle(language.Make(Default))
	for code, byID := range m {
		tag, err := language.Parse(code)
		if err == nil {
			err = bundle.AddMessages(tag, slices.Collect(maps.Values(byID))...)
		}
		if err != nil {
			return nil, fmt.Errorf("text/%s: %w", code, err)
		}
	}
	return bundle, nil
}
