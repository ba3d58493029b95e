package tiled

import (
	"bytes"
	"encoding/xml"
	"strconv"
	"strings"
)

// node is an XML element on its way out.
type node struct {
	name       string
	attributes []string // each with its leading space, escaped
	content    []byte   // escaped already
	children   []*node
}

func (n *node) add(name string) *node {
	child := &node{name: name}
	n.children = append(n.children, child)
	return child
}

// set adds an attribute, unless it is empty.
func (n *node) set(name, value string) *node {
	if value != "" {
		n.attributes = append(n.attributes, " "+name+`="`+string(escape(value))+`"`)
	}
	return n
}

// setNumber adds an attribute, unless it is zero, which readers assume.
func (n *node) setNumber(name string, value float64) *node {
	if value == 0 {
		return n
	}
	return n.set(name, formatNumber(value))
}

func (n *node) setWhole(name string, value int) *node { return n.setNumber(name, float64(value)) }

func (n *node) setHidden(hidden bool) *node {
	if hidden {
		n.set("visible", "0")
	}
	return n
}

func formatNumber(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func escape(text string) []byte {
	var out bytes.Buffer
	_ = xml.EscapeText(&out, []byte(text)) // a Buffer's writes cannot fail
	return out.Bytes()
}

// write indents by one space a level, as Tiled does, so that saving there changes little.
func (n *node) write(out *bytes.Buffer, indent string) {
	out.WriteString(indent + "<" + n.name + strings.Join(n.attributes, ""))
	switch {
	case len(n.children) > 0:
		out.WriteString(">\n")
		for _, child := range n.children {
			child.write(out, indent+" ")
		}
		out.WriteString(indent + "</" + n.name + ">\n")
	case len(n.content) > 0:
		out.WriteString(">")
		out.Write(n.content)
		out.WriteString("</" + n.name + ">\n")
	default:
		out.WriteString("/>\n")
	}
}
