package tree

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"slices"
	"strconv"
)

// Comments are the XML comments round a Node, each as it was spelt. A doctype
// or a processing instruction counts as one. They move with their Node.
type Comments struct {
	Before []string
	Within []string // after all else that it holds
	After  []string // of the root only
}

// Any reports whether there is a comment.
func (c Comments) Any() bool { return len(c.Before)+len(c.Within)+len(c.After) > 0 }

// Absorb takes in the comments of a node that will not be written.
func (n *Node) Absorb(gone *Node) {
	n.Comments.Within = append(n.Comments.Within, slices.Concat(gone.Comments.Before, gone.Comments.Within, gone.Comments.After)...)
}

func isComment(token xml.Token) bool {
	switch token := token.(type) {
	case xml.Comment, xml.Directive:
		return true
	case xml.ProcInst:
		return token.Target != "xml"
	}
	return false
}

func writeComments(out *bytes.Buffer, indent string, comments []string) {
	for _, comment := range comments {
		out.WriteString(indent + comment + "\n")
	}
}

// places names a node's comments as JSON does.
func (n *Node) places() map[string]*[]string {
	return map[string]*[]string{"before": &n.Comments.Before, "within": &n.Comments.Within, "after": &n.Comments.After}
}

// addressed returns the children by name and number, such as "layer 0". That outlasts JSON, which keeps only like children in order.
func (n *Node) addressed() map[string]*Node {
	children, counts := map[string]*Node{}, map[string]int{}
	for _, child := range n.Children {
		children[child.Name+" "+strconv.Itoa(counts[child.Name])] = child
		counts[child.Name]++
	}
	return children
}

// liftComments moves the comments of a tree into a JSON object of the same shape.
func (n *Node) liftComments() object {
	lifted := object{}
	for place, comments := range n.places() {
		if len(*comments) > 0 {
			lifted[place], *comments = *comments, nil
		}
	}
	for address, child := range n.addressed() {
		if within := child.liftComments(); len(within) > 0 {
			lifted[address] = within
		}
	}
	return lifted
}

// lowerComments puts back what liftComments took. Those of an element that has gone since go within its parent.
func (r *reader) lowerComments(n *Node, lifted value, depth int) {
	r.count(0, lifted.line, depth)
	children, places := n.addressed(), n.places()
	r.each(xmlComments, lifted, func(key string, v value) {
		if places[key] != nil {
			r.each(key, v, func(_ string, item value) { *places[key] = append(*places[key], r.readComment(item)...) })
			return
		}
		gone := &Node{}
		r.lowerComments(cmp.Or(children[key], gone), v, depth+1)
		n.Absorb(gone)
	})
}

// readComment lets nothing into the tree that would break its XML.
func (r *reader) readComment(v value) []string {
	carrier := r.readXML([]byte(v.text()+"<a/>"), 0, func(*Node) {})
	if r.err != nil {
		r.err.Line = v.line
		return nil
	} else if carrier == nil || len(carrier.Comments.Before) == 0 {
		r.fail(v.line, "%.40q is not an XML comment", v.text())
		return nil
	}
	r.elements-- // the carrier is no part of the document
	return carrier.Comments.Before
}
