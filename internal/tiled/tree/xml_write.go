package tree

import (
	"bytes"
	"encoding/xml"
	"strings"
)

// XML spells the tree as a document. It indents by one space a level, as Tiled
// does, so that saving there changes little.
func (n *Node) XML() []byte {
	out := bytes.NewBufferString(xml.Header)
	n.writeXML(out, "", "")
	writeComments(out, "", n.Comments.After)
	return out.Bytes()
}

// writeXML needs the encoding of the <data> that the node is, or is in.
func (n *Node) writeXML(out *bytes.Buffer, indent, encoding string) {
	writeComments(out, indent, n.Comments.Before)
	out.WriteString(indent + "<" + n.Name)
	for _, attribute := range n.Attributes {
		out.WriteString(" " + attribute.Name + `="`)
		escape(out, []byte(attribute.Value))
		out.WriteByte('"')
	}
	if n.Name == "data" {
		encoding = n.Get("encoding")
	}
	switch {
	case len(n.Children) > 0 || len(n.Text) == 0 && len(n.Comments.Within) > 0 && !n.holdsWords():
		out.WriteString(">\n")
		for _, child := range n.Children {
			child.writeXML(out, indent+" ", encoding)
		}
		writeComments(out, indent+" ", n.Comments.Within)
		out.WriteString(indent)
	case len(n.Text) == 0 && len(n.Comments.Within) == 0:
		out.WriteString("/>\n")
		return
	case n.holdsTiles() && encoding == "":
		out.WriteString(">\n")
		n.writeTileElements(out, indent+" ")
		writeComments(out, indent+" ", n.Comments.Within)
		out.WriteString(indent)
	default:
		out.WriteByte('>')
		for line := range bytes.Lines(n.Text) {
			text, broken := bytes.CutSuffix(line, []byte("\n"))
			if escape(out, text); broken {
				out.WriteByte('\n')
			}
		}
		out.WriteString(strings.Join(n.Comments.Within, "")) // any space would become part of the text
	}
	out.WriteString("</" + n.Name + ">\n")
}

func (n *Node) writeTileElements(out *bytes.Buffer, indent string) {
	for gid := range bytes.FieldsFuncSeq(n.Text, func(r rune) bool { return r == ',' || r == '\n' }) {
		out.WriteString(indent)
		if string(gid) == "0" {
			out.WriteString("<tile/>\n")
			continue
		}
		out.WriteString(`<tile gid="`)
		escape(out, gid)
		out.WriteString("\"/>\n")
	}
}

func escape(out *bytes.Buffer, text []byte) {
	_ = xml.EscapeText(out, text) // a Buffer's writes cannot fail
}
