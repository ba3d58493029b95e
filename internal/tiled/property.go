package tiled

import (
	"cmp"
	"slices"

	"threeroads/internal/tiled/tree"
)

// Property is a custom property.
type Property struct {
	Name, Value string
	Type        string // empty for a string

	inherited bool // from a template
	kept      *tree.Node
}

// Properties are in the order written.
type Properties []Property

func (p Properties) index(name string) int {
	return slices.IndexFunc(p, func(each Property) bool { return each.Name == name })
}

// Get returns a property's value, or "" if it is not set.
func (p Properties) Get(name string) string {
	if i := p.index(name); i >= 0 {
		return p[i].Value
	}
	return ""
}

// With returns a copy in which a property is set. It keeps the comments of the one that it replaces and, if their types agree, all else.
func (p Properties) With(property Property) Properties {
	if i := p.index(property.Name); i >= 0 {
		if old := p[i]; old.Type == property.Type {
			property.kept = old.kept
		} else if old.kept != nil {
			property.kept = &tree.Node{Comments: old.kept.Comments}
		}
		return slices.Replace(slices.Clone(p), i, i+1, property)
	}
	return append(slices.Clip(p), property)
}

// Flat returns the properties with each class in place of its members, named "class.member".
func (p Properties) Flat() Properties {
	var flat Properties
	for _, property := range p {
		if property.Type != "class" {
			flat = append(flat, property)
			continue
		}
		for _, member := range propertiesIn(property.kept.Child("properties")).Flat() {
			member.Name = property.Name + "." + member.Name
			flat = append(flat, member)
		}
	}
	return flat
}

// readProperties leaves the owner an empty list, if that has comments.
func readProperties(owner element) (p Properties) {
	owner.take(func(list element) bool {
		if list.Name != "properties" {
			return false
		}
		p, list.Children = append(p, propertiesIn(list.Node)...), nil
		return !list.Comments.Any()
	})
	return p
}

func propertiesIn(list *tree.Node) (p Properties) {
	if list == nil {
		return nil
	}
	for _, n := range list.Children {
		// A value of several lines is the element's text.
		p = append(p, Property{Name: n.Get("name"), Type: n.Get("type"), Value: cmp.Or(n.Get("value"), string(n.Text)), kept: n})
	}
	return p
}

// write puts the properties before the owner's other children.
func (p Properties) write(owner *tree.Node) {
	if len(p) == 0 {
		return
	}
	list := owner.Ensure("properties")
	owner.Children = slices.DeleteFunc(owner.Children, func(n *tree.Node) bool { return n == list })
	for _, property := range p {
		n := property.kept.Clone("property").Set("name", property.Name)
		put(n, "type", property.Type, "")
		if n.Text = nil; property.Type != "class" && property.Type != "list" {
			n.Set("value", property.Value)
		}
		list.Children = append(list.Children, n)
	}
	owner.Children = slices.Insert(owner.Children, 0, list)
}
