package level

import (
	"fmt"
	"strconv"
)

// Properties are Tiled's custom properties, as written.
type Properties map[string]string

// Int returns a whole-number property, or fallback where it is not set.
func (p Properties) Int(name string, fallback int) (int, error) {
	text, ok := p[name]
	if !ok {
		return fallback, nil
	}
	value, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("property %q is %q, not a whole number", name, text)
	}
	return value, nil
}
