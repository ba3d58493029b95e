// Package lang gives every sentence that a player reads, in their language.
// Lookups are remembered, so a frame that shows the same text allocates nothing.
package lang

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Default is the language that stands in for a missing one.
const Default = "en"

// maxRemembered bounds the lookups kept, since counts have no limit.
const maxRemembered = 4096

// Catalog holds every language's messages and speaks one of them at a time.
// It is not safe for concurrent use.
type Catalog struct {
	files      fs.FS
	bundle     *i18n.Bundle
	learnt     map[string]bool // the languages in bundle
	codes      []string
	code       string
	localizer  *i18n.Localizer
	remembered map[lookup]string
}

// lookup is a message and what fills it in.
type lookup struct {
	id, value string
	count     int
	counted   bool
}

// Load returns a catalog of text/LANG/*.toml in files, in the default language.
func Load(files fs.FS) (*Catalog, error) {
	codes, err := listLanguages(files)
	if err != nil {
		return nil, err
	}
	catalog := &Catalog{
		files: files, bundle: i18n.NewBundle(language.Make(Default)), codes: codes,
		learnt: map[string]bool{}, remembered: map[lookup]string{},
	}
	return catalog, catalog.Use(Default)
}

// Check refuses a language that files lack, without reading any.
func Check(files fs.FS, code string) error {
	codes, err := listLanguages(files)
	if err == nil && !slices.Contains(codes, code) {
		return fmt.Errorf("unknown language %q: choose from %s", code, strings.Join(codes, ", "))
	}
	return err
}

// Codes lists the languages, sorted. The caller must not change the list.
func (c *Catalog) Codes() []string { return c.codes }

// Code is the language in use.
func (c *Catalog) Code() string { return c.code }

// Use switches to a language.
func (c *Catalog) Use(code string) error {
	if err := Check(c.files, code); err != nil {
		return err
	}
	if err := c.learn(code); err != nil {
		return err
	}
	c.code = code
	c.localizer = i18n.NewLocalizer(c.bundle, code)
	clear(c.remembered)
	return nil
}

// Text is the message with this ID. An unknown ID comes back unchanged, which
// is how the plain name of a player's level is shown.
func (c *Catalog) Text(id string) string { return c.find(lookup{id: id}) }

// Count is the message in the plural form for n, with n in place of {{.Count}}.
func (c *Catalog) Count(id string, n int) string {
	return c.find(lookup{id: id, count: n, counted: true})
}

// With is the message with value in place of {{.Value}}.
func (c *Catalog) With(id, value string) string { return c.find(lookup{id: id, value: value}) }

// Has reports whether an ID names a message.
func (c *Catalog) Has(id string) bool { return c.localize(lookup{id: id}) != id }

// Unknown lists the IDs that were lately asked for and name no message. Tests of a screen expect none.
func (c *Catalog) Unknown() []string {
	var ids []string
	for key, text := range c.remembered {
		if text == key.id {
			ids = append(ids, key.id)
		}
	}
	return ids
}

func (c *Catalog) find(key lookup) string {
	if text, ok := c.remembered[key]; ok {
		return text
	}
	if len(c.remembered) >= maxRemembered {
		clear(c.remembered)
	}
	text := c.localize(key)
	c.remembered[key] = text
	return text
}

func (c *Catalog) localize(key lookup) string {
	config := &i18n.LocalizeConfig{MessageID: key.id, TemplateData: struct {
		Count int
		Value string
	}{key.count, key.value}}
	if key.counted {
		config.PluralCount = key.count
	}
	// An error may come with the default language's text, which beats none.
	text, err := c.localizer.Localize(config)
	if err != nil && text == "" {
		return key.id
	}
	return text
}

// Or is the message with this ID, or other words if there is none.
func (c *Catalog) Or(id, otherwise string) string {
	if text := c.localize(lookup{id: id}); text != id {
		return text
	}
	return otherwise
}
