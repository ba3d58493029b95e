package tree

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

// readXML returns the root element, or nil if there is none. It lies at a depth, if it is part of another document.
func (r *reader) readXML(source []byte, depth int, check func(root *Node)) *Node {
	unread := bytes.NewReader(source)
	decoder := xml.NewDecoder(unread)  // which reads nothing ahead of a tag
	skimmedBytes, skimmedLines := 0, 0 // that the decoder never saw
	offset := func() int { return int(decoder.InputOffset()) + skimmedBytes }
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // UTF-8 by now, or refused as not
	document := &Node{}
	open := []*Node{document}
	var comments []string // that wait for the next tag
	for r.err == nil {
		line, _ := decoder.InputPos()
		line += skimmedLines
		from := offset()
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && len(open) == 1 {
			break
		} else if err != nil {
			r.failToRead(line, skimmedLines, err)
		}
		if isComment(token) {
			r.count(1, line, 0)
			comments = append(comments, strings.ToValidUTF8(string(source[from:offset()]), "\ufffd"))
		}
		top := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			n := r.start(token, top, line, depth+len(open))
			if !isTile(n, top) {
				n.Comments.Before, comments = comments, nil
			}
			if open = append(open, n); top == document && len(top.Children) > 1 {
				r.fail(line, "found <%.40s> after the end of the document", n.Name)
			} else if top == document {
				check(n)
			}
			if at := offset(); n.holdsTiles() && !bytes.HasSuffix(source[:at], []byte("/>")) {
				length := n.skim(source[at:])
				skimmedBytes, skimmedLines = skimmedBytes+length, skimmedLines+bytes.Count(source[at:at+length], []byte("\n"))
				unread.Reset(source[at+length:])
			}
		case xml.CharData:
			if len(top.Children) == 0 && (top.holdsWords() || len(bytes.TrimSpace(token)) > 0) {
				top.Text = append(top.Text, token...)
			}
		case xml.EndElement:
			if name := qualified(token.Name); name != top.Name {
				r.fail(line, "broken XML: </%.40s> does not close <%.40s>", name, top.Name)
			}
			if open = open[:len(open)-1]; r.err == nil && !isTile(top, open[len(open)-1]) {
				top.Comments.Within, comments = comments, nil
			}
		}
	}
	if len(document.Children) == 0 {
		return nil
	}
	document.Children[0].Comments.After = comments
	return document.Children[0]
}

// isTile reports whether an element is a layer's tile. There are millions, so they are kept as their parent's text.
func isTile(n, parent *Node) bool { return n.Name == "tile" && parent.holdsTiles() }

func (r *reader) start(token xml.StartElement, parent *Node, line, depth int) *Node {
	n := &Node{Name: qualified(token.Name), Line: line, Attributes: make([]Attribute, 0, min(len(token.Attr), maxKeys))}
	for _, attribute := range token.Attr {
		r.admit(n, Attribute{Name: qualified(attribute.Name), Value: attribute.Value})
	}
	if isTile(n, parent) {
		parent.Text = append(append(parent.Text, cmp.Or(n.Get("gid"), "0")...), ',')
		return n
	}
	r.count(1+strings.Count(n.Get("points"), ","), line, depth)
	parent.Children, parent.Text = append(parent.Children, n), nil
	return n
}

func qualified(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}

func (r *reader) failToRead(line, skimmedLines int, err error) {
	syntax, isSyntax := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF):
		r.fail(line, "the file is cut off")
	case !isSyntax:
		r.fail(line, "%w", err)
	case strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		r.fail(syntax.Line+skimmedLines, "the file is cut off")
	default:
		r.fail(syntax.Line+skimmedLines, "broken XML: %.200s", syntax.Msg)
	}
}
