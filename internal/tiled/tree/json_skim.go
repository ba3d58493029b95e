package tree

import (
	"bytes"
	"encoding/json"
)

// shortestSkimmed is the length in bytes of the shortest list worth leaving out: less than a chunk of 16x16 tiles.
const shortestSkimmed = 512

// validJSON is json.Valid, which takes most of a second over the largest map. Nearly all of such a file is lists
// of whole numbers, so those are checked here, several times faster, and it is given the rest.
func validJSON(source []byte) bool {
	var rest [][]byte
	from, skimmed := 0, 0
	for at := 0; ; {
		opening := bytes.IndexByte(source[at:], '[')
		if opening < 0 {
			break
		}
		at += opening + 1
		if length, spacing := wholeNumbers(source[at:]); length >= shortestSkimmed {
			rest = append(rest, source[from:at], spacing) // the list may be within a string, where a line's end is a fault
			at += length
			from, skimmed = at, skimmed+length
		}
	}
	if skimmed < len(source)/2 { // a copy of the rest would cost too much memory
		return json.Valid(source)
	}
	return json.Valid(bytes.Join(append(rest, source[from:]), nil))
}

// wholeNumbers is the length of the whole numbers with commas between them that lead up to a ']', or 0 if the text
// does not begin so. The spacing is one of the tabs or line ends among them, if there is any.
func wholeNumbers(text []byte) (length int, spacing []byte) {
	numberDue := true
	for at := 0; at < len(text); at++ {
		switch b := text[at]; {
		case b-'0' <= 9 && numberDue:
			for b != '0' && at+1 < len(text) && text[at+1]-'0' <= 9 {
				at++
			}
			numberDue = false
		case b == ',' && !numberDue:
			numberDue = true
		case b == '\n' || b == '\r' || b == '\t':
			spacing = text[at : at+1]
		case b == ']' && !numberDue:
			return at, spacing
		case b != ' ':
			return 0, nil
		}
	}
	return 0, nil
}

// flatLength is how much of a valid array's inside can be passed over at once, having no string, array or object in it.
func flatLength(inside []byte) int {
	const stride = 256 // bytes: a search for each mark through the whole file would be repeated at every depth
	length := 0
	for ; length+stride <= len(inside); length += stride {
		for _, mark := range []byte(`"[]{`) {
			if bytes.IndexByte(inside[length:length+stride], mark) >= 0 {
				return length
			}
		}
	}
	return length
}

// objectPastLimit is where the object after the MaxElements-th opens, or -1. The source need not be valid.
func objectPastLimit(source []byte) int {
	if bytes.Count(source, []byte("{")) <= MaxElements {
		return -1
	}
	for at, objects := 0, 0; at < len(source); at++ {
		switch source[at] {
		case '"':
			at += stringLength(source[at+1:]) + 1
		case '{':
			if objects++; objects > MaxElements {
				return at
			}
		}
	}
	return -1
}

// stringLength is that of a string's inside, up to its closing quote or the text's end.
func stringLength(inside []byte) int {
	for end := 0; ; end++ {
		quote := bytes.IndexByte(inside[end:], '"')
		if quote < 0 {
			return len(inside)
		}
		end += quote
		if backslashes := end - len(bytes.TrimRight(inside[:end], `\`)); backslashes%2 == 0 {
			return end
		}
	}
}
