package tree

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a document.
const (
	MaxElements = 120_000 // layers, objects, points, properties, comments and the like
	MaxNesting  = 100
	maxKeys     = 256 // attributes of one element
)

// Error is a problem at a line.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// reader keeps the first problem and then reads no further, so its callers need check only at the end.
type reader struct {
	err      *Error
	elements int
}

// Read parses XML or JSON whose root must be the named element. It gives the
// root's attributes to vet as early as it can, so that a huge map is refused unread.
func Read(source []byte, root string, vet func(*Node) error) (*Node, *Error) {
	if len(source) > 0 && source[0] >= utf8.RuneSelf { // only a byte order mark is worth a copy of the file
		source, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), source) // bad text becomes U+FFFD, not an error
	}
	r := &reader{}
	check := func(n *Node) {
		if n.Name != root {
			r.fail(n.Line, "found a %.40q where a %s should be", n.Name, root)
		} else if err := vet(n); err != nil {
			r.fail(n.Line, "%w", err)
		}
	}
	var n *Node
	if bytes.HasPrefix(bytes.TrimSpace(source), []byte("{")) {
		n = r.readJSON(source, root, check)
	} else if n = r.readXML(source, 0, check); n == nil {
		r.fail(1, "not a Tiled %s: it is neither XML with a <%s> nor a JSON object", root, root)
	}
	return n, r.err
}

func (r *reader) fail(line int, format string, args ...any) {
	if r.err == nil {
		r.err = &Error{Line: line, Err: fmt.Errorf(format, args...)}
	}
}

// count admits elements at a depth.
func (r *reader) count(elements, line, depth int) {
	if r.elements += elements; r.elements > MaxElements {
		r.fail(line, "the file is over the limit of %d objects, points, layers, properties and comments", MaxElements)
	}
	if depth > MaxNesting {
		r.fail(line, "elements nest past the limit of %d", MaxNesting)
	}
}

// admit adds an attribute that was read.
func (r *reader) admit(n *Node, attribute Attribute) {
	switch {
	case len(n.Attributes) == maxKeys:
		r.fail(n.Line, "the %.40s is over the limit of %d attributes", n.Name, maxKeys)
	case n.Has(attribute.Name):
		r.fail(n.Line, "the %.40s has %.40q twice", n.Name, attribute.Name)
	default:
		n.Attributes = append(n.Attributes, attribute)
	}
}

func (n *Node) holdsTiles() bool { return n.Name == "data" || n.Name == "chunk" }

// holdsWords reports whether white space within the element means something.
func (n *Node) holdsWords() bool { return n.Name == "text" || n.Name == "property" }
