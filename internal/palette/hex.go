package palette

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"
)

// ParseHex reads a colour as data writes it: "#rrggbb" or "#rrggbbaa".
func ParseHex(text string) (color.NRGBA, error) {
	digits, marked := strings.CutPrefix(text, "#")
	parts, err := hex.DecodeString(digits)
	if !marked || err != nil || len(parts) < 3 || len(parts) > 4 {
		return color.NRGBA{}, fmt.Errorf("colour %q is not #rrggbb or #rrggbbaa", text)
	}
	parts = append(parts, 0xff)
	return color.NRGBA{parts[0], parts[1], parts[2], parts[3]}, nil
}
