package tree

import (
	"bytes"
	"encoding/json"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// value is a stretch of JSON that is known to be valid. It is picked apart in
// place, since encoding/json gives no lines and would copy the tiles.
type value struct {
	raw  []byte
	line int
}

func (v value) is(opening byte) bool { return len(v.raw) > 0 && v.raw[0] == opening }

// text returns a string's characters, or anything else as compact JSON.
func (v value) text() string {
	switch {
	case v.is('"') && !bytes.Contains(v.raw, []byte(`\`)):
		return strings.ToValidUTF8(string(v.raw[1:len(v.raw)-1]), "\ufffd")
	case v.is('"'):
		var text string
		_ = json.Unmarshal(v.raw, &text) // it is valid
		return text
	case v.is('{') || v.is('['):
		var compact bytes.Buffer
		_ = json.Compact(&compact, v.raw) // it is valid
		return compact.String()
	}
	return string(v.raw)
}

// members yields an object's values by key, or an array's by index.
func (v value) members() iter.Seq2[string, value] {
	return func(yield func(string, value) bool) {
		if !v.is('{') && !v.is('[') {
			return
		}
		rest := value{v.raw[1 : len(v.raw)-1], v.line}
		for index := 0; ; index++ {
			member, key := rest.cut(), strconv.Itoa(index)
			if len(member.raw) == 0 {
				return
			}
			if v.is('{') {
				key, member = member.text(), rest.cut()
			}
			if !yield(key, member) {
				return
			}
		}
	}
}

// get returns an object's member, which is empty if there is none.
func (v value) get(key string) value {
	for name, member := range v.members() {
		if name == key {
			return member
		}
	}
	return value{}
}

// cut takes the next value off the front of a sequence.
func (v *value) cut() value {
	for ; len(v.raw) > 0 && isGap(v.raw[0]); v.raw = v.raw[1:] {
		if v.raw[0] == '\n' {
			v.line++
		}
	}
	next := value{v.raw[:valueLength(v.raw)], v.line}
	*v = value{v.raw[len(next.raw):], next.line + bytes.Count(next.raw, []byte("\n"))}
	return next
}

func isGap(b byte) bool { return b <= ' ' || b == ',' || b == ':' }

func valueLength(text []byte) int {
	if len(text) > 0 && text[0] != '"' && text[0] != '{' && text[0] != '[' {
		if end := slices.IndexFunc(text, isGap); end >= 0 {
			return end
		}
		return len(text)
	}
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			i += stringLength(text[i+1:]) + 1
		case '[':
			i += flatLength(text[i+1:])
			depth++
		case '{':
			depth++
		case '}', ']':
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return 0
}
