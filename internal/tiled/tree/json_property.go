package tree

import (
	"bytes"
	"cmp"
	"strings"
)

// readProperties reads a list of properties, or an object of plain values: a
// class's members, or any properties from before Tiled 1.2.
func (r *reader) readProperties(owner *Node, v value, depth int) {
	r.each("properties", v, func(name string, item value) {
		n := owner.Ensure("properties").Add("property")
		if n.Line = item.line; v.is('{') {
			r.readValue(n.Set("name", name).Set("type", guessType(item)), item, depth)
		} else {
			r.readProperty(n, item, depth)
		}
	})
}

func (r *reader) readProperty(n *Node, v value, depth int) {
	if !v.is('{') {
		r.fail(v.line, "the property is not a JSON object")
	}
	for key, member := range v.members() {
		if key != "value" && key != typedValue && r.err == nil {
			r.readAttribute(n, key, member)
		}
	}
	if typed := v.get(typedValue); typed.is('[') {
		r.readValue(n, typed, depth)
	} else {
		r.readValue(n, v.get("value"), depth)
	}
}

func (r *reader) readValue(n *Node, v value, depth int) {
	r.count(1, n.Line, depth+1)
	switch n.Get("type") {
	case "class":
		if len(v.raw) > 0 {
			r.readProperties(n, v, depth+2)
		}
	case "list":
		r.each("value", v, func(_ string, item value) { r.readProperty(n.Add("item"), item, depth+1) })
	default:
		n.Set("value", v.text())
	}
	dropImplied(n)
}

func guessType(v value) string {
	switch {
	case v.is('"') || v.is('n'):
		return "string"
	case v.is('{'):
		return "class"
	case v.is('['):
		return "list"
	case v.is('t') || v.is('f'):
		return "bool"
	case bytes.ContainsAny(v.raw, ".eE"):
		return "float"
	}
	return "int"
}

func (r *reader) readOldTileProperties(tileset *Node, byID value, depth int) {
	tiles := map[string]*Node{}
	for _, child := range tileset.Children {
		tiles[child.Get("id")] = child
	}
	for id, properties := range byID.members() {
		if r.count(1, properties.line, depth); r.err != nil {
			return
		}
		if tiles[id] == nil {
			tiles[id] = tileset.Add("tile").Set("id", id)
		}
		r.readProperties(tiles[id], properties, depth)
	}
}

func propertyList(properties []*Node) []object {
	list := make([]object, len(properties))
	for i, n := range properties {
		list[i] = attributesOf(n)
		list[i]["value"] = propertyValue(n)
		if members := n.Child("properties"); members != nil && !typesShow(members) {
			list[i][typedValue] = propertyList(members.Children)
		}
	}
	return list
}

// typesShow reports whether the types of a class's members can be told from their JSON values.
func typesShow(members *Node) bool {
	show := true
	members.Walk(func(n *Node) {
		kind := n.Get("type")
		whole := kind == "float" && !strings.ContainsAny(n.Get("value"), ".eE")
		show = show && !n.Has("propertytype") && !whole && kind != "color" && kind != "file" && kind != "object"
	})
	return show
}

func propertyValue(n *Node) any {
	text := cmp.Or(n.Get("value"), string(n.Text))
	switch n.Get("type") {
	case "class":
		members := object{}
		if list := n.Child("properties"); list != nil {
			for _, member := range list.Children {
				members[member.Get("name")] = propertyValue(member)
			}
		}
		return members
	case "list":
		return propertyList(n.Children)
	case "int", "float", "object", "bool":
		return literal(text)
	}
	return text
}
