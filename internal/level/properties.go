package level

import (
	"encoding"
	"fmt"
	"strconv"

	"threeroads/internal/fault"
	"threeroads/internal/tiled"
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
		return 0, fault.BadProperty.About(name, fmt.Errorf("property %q is %q, not a whole number", name, text))
	}
	return value, nil
}

// Bool returns a true-or-false property, which is false where it is not set.
func (p Properties) Bool(name string) (bool, error) {
	text, ok := p[name]
	if !ok {
		return false, nil
	}
	value, err := strconv.ParseBool(text)
	if err != nil {
		return false, fault.BadProperty.About(name, fmt.Errorf("property %q is %q, not true or false", name, text))
	}
	return value, nil
}

// Read parses a property, if it is set, into something that knows its own units and range.
func (p Properties) Read(name string, into encoding.TextUnmarshaler) error {
	if text, set := p[name]; set {
		if err := into.UnmarshalText([]byte(text)); err != nil {
			return fault.BadProperty.About(name, fmt.Errorf("property %q: %w", name, err))
		}
	}
	return nil
}

// gatherProperties merges lists, of which the last to name a property wins. One that is empty, as Tiled leaves a cleared field, is not set.
func gatherProperties(lists ...tiled.Properties) Properties {
	properties := Properties{}
	for _, list := range lists {
		for _, property := range list.Flat() {
			if properties[property.Name] = property.Value; property.Value == "" {
				delete(properties, property.Name)
			}
		}
	}
	return properties
}
