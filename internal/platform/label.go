package platform

import "unicode"

// Labels makes key labels for a back end. It keeps each one, because prompts ask for them every frame.
type Labels map[rune]string

// Of is the label of a key that types character, or empty if that cannot be seen.
func (l Labels) Of(character rune) string {
	if !unicode.IsGraphic(character) || unicode.IsSpace(character) {
		return ""
	}
	if _, known := l[character]; !known {
		l[character] = string(unicode.ToUpper(character))
	}
	return l[character]
}
