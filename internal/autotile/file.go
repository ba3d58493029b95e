package autotile

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"threeroads/internal/datafile"
)

// ruleFile is a tileset's rules as they are written.
type ruleFile struct {
	Like    string // another tileset, whose rules this one borrows
	Outside string
	Rule    []*rule
}

// readRules reads a file of rules, or the file that it is like with the sprites renamed.
func readRules(files fs.FS, name string) (ruleFile, error) {
	var own, borrowed ruleFile
	if err := datafile.Read(files, name, &own); err != nil || own.Like == "" {
		return own, err
	}
	if own.Outside != "" || len(own.Rule) > 0 {
		return own, fmt.Errorf("%s: a file that is like another can say nothing else", name)
	}
	if err := datafile.Read(files, path.Join(path.Dir(name), own.Like+".toml"), &borrowed); err != nil {
		return own, fmt.Errorf("%s: like: %w", name, err)
	}
	if borrowed.Like != "" {
		return own, fmt.Errorf("%s: %q has no rules of its own: say like = %q", name, own.Like, borrowed.Like)
	}
	rename := func(sprite *string) {
		if rest, ok := strings.CutPrefix(*sprite, own.Like+"_"); ok {
			*sprite = strings.TrimSuffix(path.Base(name), ".toml") + "_" + rest
		}
	}
	for _, rule := range borrowed.Rule {
		rename(&rule.Sprite)
		for i := range rule.Variants {
			rename(&rule.Variants[i].Sprite)
		}
	}
	return borrowed, nil
}
