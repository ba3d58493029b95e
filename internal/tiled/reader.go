package tiled

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var errTooLong = fmt.Errorf("the file is over the limit of %d MB", MaxFileBytes>>20)

// reader walks one XML document. It keeps the first problem and then reads no
// further, so its callers need check only once, at the end.
type reader struct {
	file     string
	decoder  *xml.Decoder
	err      error
	elements int // read so far, against MaxElements
	tiles    int // read so far, against MaxTiles
}

// readDocument calls read with the document's root element, which must be <root>.
func readDocument(file string, source []byte, root string, read func(element)) error {
	if len(source) > MaxFileBytes {
		return &Error{File: file, Err: errTooLong}
	}
	text := transform.NewReader(bytes.NewReader(source), unicode.BOMOverride(transform.Nop))
	r := &reader{file: file, decoder: xml.NewDecoder(text)}
	if bytes.HasPrefix(bytes.TrimLeft(source, "\ufeff \t\r\n"), []byte("{")) {
		r.fail(1, "JSON is not supported: save the %s from Tiled as XML", root)
	}
	found := false
	element{reader: r}.walk(nil, func(e element) {
		if found || e.name != root {
			e.failf("found <%s> where one <%s> should be", e.name, root)
			return
		}
		found = true
		read(e)
	})
	if !found {
		r.fail(1, "not a Tiled %s: it has no <%s>", root, root)
	}
	return r.err
}

func (r *reader) fail(line int, format string, args ...any) {
	if r.err == nil {
		r.err = &Error{File: r.file, Line: line, Err: fmt.Errorf(format, args...)}
	}
}

// element is an open XML element, whose content is still to be read.
type element struct {
	*reader
	name       string
	attributes []xml.Attr
	line       int
	depth      int
}

func (e element) failf(format string, args ...any) { e.fail(e.line, format, args...) }

// children calls visit with each child element, which it must read or skip.
func (e element) children(visit func(element)) {
	e.walk(nil, func(child element) {
		if e.elements++; e.elements > MaxElements {
			child.failf("the file is over the limit of %d objects, layers and properties", MaxElements)
		}
		visit(child)
	})
}

// skip passes over the element's content.
func (e element) skip() { e.walk(nil, element.skip) }

// text reads the element's content as text.
func (e element) text() string {
	var text strings.Builder
	e.walk(&text, element.skip)
	return text.String()
}

// walk reads to the element's end, writing its text to text unless that is nil.
func (e element) walk(text io.Writer, visit func(element)) {
	if e.depth > maxNesting {
		e.failf("elements nest past the limit of %d", maxNesting)
	}
	for e.err == nil {
		line, _ := e.decoder.InputPos()
		token, err := e.decoder.Token()
		if err != nil {
			e.failToRead(line, err)
			return
		}
		switch token := token.(type) {
		case xml.StartElement:
			visit(element{e.reader, token.Name.Local, token.Attr, line, e.depth + 1})
		case xml.CharData:
			if text != nil {
				_, e.err = text.Write(token)
			}
		case xml.EndElement:
			return
		}
	}
}

func (r *reader) failToRead(line int, err error) {
	syntax, isSyntax := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF): // the decoder gives this only after the root has closed
	case !isSyntax:
		r.fail(line, "%w", err)
	case strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		r.fail(syntax.Line, "the file is cut off")
	default:
		r.fail(syntax.Line, "broken XML: %s", syntax.Msg)
	}
}
