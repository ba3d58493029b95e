package tree

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// skim reads as much of a <data> or <chunk> as is spelt the way that Tiled spells it, and
// returns how many bytes that was. encoding/xml, which reads the rest, would
// take seconds over a large layer and four times its size in memory.
func (n *Node) skim(source []byte) (length int) {
	for length < len(source) && plain[source[length]] {
		length++
	}
	if len(bytes.TrimSpace(source[:length])) > 0 {
		n.Text = source[:length:length] // so that appending cannot write to the source
		return length
	}
	size := 0
	eachTile(source, func(gid []byte) { size += len(gid) + len(",") })
	n.Text = slices.Grow(n.Text, size) // at once, since growing by steps would leave several times as much behind
	return eachTile(source, func(gid []byte) { n.Text = append(append(n.Text, gid...), ',') })
}

// eachTile visits the tile elements that source begins with, and returns their length.
func eachTile(source []byte, visit func(gid []byte)) (length int) {
	for {
		gid, rest, found := cutTile(bytes.TrimLeftFunc(source[length:], unicode.IsSpace))
		if !found {
			return length
		}
		visit(gid)
		length = len(source) - len(rest)
	}
}

// plain holds the bytes of CSV and Base64, none of which means anything to XML.
var plain = func() (set [256]bool) {
	for b := range 128 {
		set[b] = '0' <= b && b <= '9' || 'A' <= b && b <= 'Z' || 'a' <= b && b <= 'z' || strings.ContainsRune("+/=, \t\r\n", rune(b))
	}
	return set
}()

// cutTile takes <tile/> or <tile gid="N"/> off the front of source.
func cutTile(source []byte) (gid, rest []byte, found bool) {
	if rest, found = bytes.CutPrefix(source, []byte("<tile/>")); found {
		return noTile, rest, true
	}
	number, opens := bytes.CutPrefix(source, []byte(`<tile gid="`))
	rest = bytes.TrimLeftFunc(number, func(r rune) bool { return '0' <= r && r <= '9' })
	gid = number[:len(number)-len(rest)]
	rest, closes := bytes.CutPrefix(rest, []byte(`"/>`))
	return gid, rest, opens && closes && len(gid) > 0
}

var noTile = []byte("0")
