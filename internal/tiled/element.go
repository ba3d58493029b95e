package tiled

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"threeroads/internal/tiled/tree"
)

var errTooLong = fmt.Errorf("the file is over the limit of %d MB", MaxFileBytes>>20)

// reader keeps a document's first problem, so that its callers need check only once, at the end.
type reader struct {
	file string
	err  error
}

// element is a node being read. What is left of it afterwards is kept, to be written again.
type element struct {
	*reader
	*tree.Node
}

// readDocument calls head with the root's attributes as soon as they are known, and then body with all of it.
func readDocument(file string, source []byte, root string, head, body func(element)) error {
	if len(source) > MaxFileBytes {
		return &Error{File: file, Err: errTooLong}
	}
	r := &reader{file: file}
	n, err := tree.Read(source, root, func(n *tree.Node) error {
		head(element{r, n})
		return r.err
	})
	if err != nil {
		return cmp.Or[error](r.err, &Error{File: file, Line: err.Line, Err: err.Err})
	}
	body(element{r, n})
	return r.err
}

func (e element) failf(format string, args ...any) { e.failAt(e.Line, format, args...) }

func (r *reader) failAt(line int, format string, args ...any) {
	if r.err == nil {
		r.err = Errorf(r.file, line, format, args...)
	}
}

// take removes the children that read accepts.
func (e element) take(read func(child element) bool) {
	e.Children = slices.DeleteFunc(e.Children, func(n *tree.Node) bool { return e.err == nil && read(element{e.reader, n}) })
}

// takeAll reads and removes the children of a name.
func (e element) takeAll(name string, read func(child element)) {
	e.take(func(child element) bool {
		if child.Name == name {
			read(child)
		}
		return child.Name == name
	})
}

// whole returns an attribute that cannot be negative, or zero if it is absent.
func (e element) whole(name string) int { return int(e.integer(name, 0, math.MaxInt32)) }

// gid returns an attribute that names a tile, or zero if it is absent.
func (e element) gid(name string) GID { return GID(e.integer(name, 0, math.MaxUint32)) }

func (e element) integer(name string, least, most int64) int64 {
	text := cmp.Or(e.Get(name), "0")
	value, err := strconv.ParseFloat(text, 64) // some writers of JSON say 16.0
	if err != nil || value != math.Trunc(value) || value < float64(least) || value > float64(most) {
		e.failf("the %s has %s %.40q, not a whole number from %d to %d", e.Name, name, text, least, most)
		return 0
	}
	return int64(value)
}

// point returns a pair of attributes, each of which is usual if it is absent.
func (e element) point(x, y, usual string) Point {
	return Point{e.number(x, cmp.Or(e.Get(x), usual)), e.number(y, cmp.Or(e.Get(y), usual))}
}

func (e element) number(name, text string) float64 {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(value) || math.Abs(value) > MaxPixels {
		e.failf("the %s has %s %.40q, not a number within %d of zero", e.Name, name, text, MaxPixels)
		return 0
	}
	return value
}

func (e element) flag(name string, usual bool) bool {
	value, err := strconv.ParseBool(cmp.Or(e.Get(name), strconv.FormatBool(usual)))
	if err != nil {
		e.failf("the %s has %s %.40q, not 0 or 1", e.Name, name, e.Get(name))
	}
	return value
}

// color reads "#rrggbb" or "#aarrggbb", where the mark is optional.
func (e element) color(name string, usual color.NRGBA) color.NRGBA {
	digits := strings.TrimPrefix(e.Get(name), "#")
	if digits == "" {
		return usual
	} else if len(digits) == len("rrggbb") {
		digits = "ff" + digits
	}
	argb, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != len("aarrggbb") {
		e.failf("the %s has %s %.40q, not a colour", e.Name, name, e.Get(name))
	}
	return color.NRGBA{R: uint8(argb >> 16), G: uint8(argb >> 8), B: uint8(argb), A: uint8(argb >> 24)}
}

// classKey returns "class" where Tiled 1.9 wrote that, or else "type", as every other version says.
func classKey(n *tree.Node) string {
	if n.Get("class") != "" {
		return "class"
	}
	return "type"
}
