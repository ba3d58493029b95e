// Package tree holds a Tiled document as elements and attributes, laid out as
// its XML is, and spells that tree as XML or as JSON. Whatever a document says
// is in its tree, understood or not.
package tree

import "slices"

// Node is an element.
type Node struct {
	Name       string
	Attributes []Attribute
	Children   []*Node
	Text       []byte // in <data> and <chunk>: Base64, or else numbers between commas
	Comments   Comments
	Line       int // zero if it was not read from a file
}

// Attribute is a named value of a Node.
type Attribute struct {
	Name, Value string
	quoted      bool // JSON had it as a string, whatever it looks like
}

func (n *Node) index(name string) int {
	if n == nil {
		return -1
	}
	return slices.IndexFunc(n.Attributes, func(a Attribute) bool { return a.Name == name })
}

// Has reports whether there is such an attribute. A nil Node has none.
func (n *Node) Has(name string) bool { return n.index(name) >= 0 }

// Get returns an attribute's value, or "" if it is absent.
func (n *Node) Get(name string) string {
	if i := n.index(name); i >= 0 {
		return n.Attributes[i].Value
	}
	return ""
}

// Set changes an attribute where it stands, or adds it.
func (n *Node) Set(name, value string) *Node {
	if i := n.index(name); i >= 0 {
		n.Attributes[i].Value = value
	} else {
		n.Attributes = append(n.Attributes, Attribute{Name: name, Value: value})
	}
	return n
}

// Unset removes attributes.
func (n *Node) Unset(names ...string) {
	n.Attributes = slices.DeleteFunc(n.Attributes, func(a Attribute) bool { return slices.Contains(names, a.Name) })
}

// Add appends an empty child and returns it.
func (n *Node) Add(name string) *Node {
	child := &Node{Name: name, Line: n.Line}
	n.Children = append(n.Children, child)
	return child
}

// Child returns the first child of that name, or nil.
func (n *Node) Child(name string) *Node {
	if n != nil {
		for _, child := range n.Children {
			if child.Name == name {
				return child
			}
		}
	}
	return nil
}

// Ensure returns the first child of that name, adding one if need be.
func (n *Node) Ensure(name string) *Node {
	if child := n.Child(name); child != nil {
		return child
	}
	return n.Add(name)
}

// Clone returns a deep copy under a name. A nil Node gives an empty one.
func (n *Node) Clone(name string) *Node {
	if n == nil {
		return &Node{Name: name}
	}
	clone := &Node{Name: name, Attributes: slices.Clone(n.Attributes), Text: n.Text, Comments: n.Comments, Line: n.Line}
	for _, child := range n.Children {
		clone.Children = append(clone.Children, child.Clone(child.Name))
	}
	return clone
}

// Walk visits the node and everything within it.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}
