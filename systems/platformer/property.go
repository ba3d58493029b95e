package platformer

import (
	"encoding"
	"fmt"

	"threeroads/internal/level"
)

// read parses a property in the units of the stats, if it is set.
func read(properties level.Properties, name string, into encoding.TextUnmarshaler) error {
	if text, set := properties[name]; set {
		if err := into.UnmarshalText([]byte(text)); err != nil {
			return fmt.Errorf("property %q: %w", name, err)
		}
	}
	return nil
}
