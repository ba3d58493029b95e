package lang

import (
	"cmp"
	"slices"
	"strings"
)

// System is the catalog's language that the user's locale asks for, or Default.
// It reads the variables that gettext does, in gettext's order.
func (c *Catalog) System(getenv func(string) string) string {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	for wish := range strings.SplitSeq(getenv("LANGUAGE")+":"+locale, ":") {
		if end := strings.IndexAny(wish, "_-.@"); end >= 0 {
			wish = wish[:end]
		}
		if slices.Contains(c.codes, wish) {
			return wish
		}
	}
	return Default
}
