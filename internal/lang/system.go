package lang

import (
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"
)

// System is the first of the user's languages that the catalog has, or Default.
func (c *Catalog) System() string {
	wishes, _ := locale.GetLocales() // a system that names none has no wishes
	for _, wish := range wishes {
		if code, _, _ := strings.Cut(wish, "-"); slices.Contains(c.codes, code) {
			return code
		}
	}
	return Default
}
