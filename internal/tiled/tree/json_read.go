package tree

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"strings"
)

func (r *reader) readJSON(source []byte, root string, check func(*Node)) *Node {
	if at := objectPastLimit(source); at >= 0 {
		r.count(MaxElements+1, 1+bytes.Count(source[:at], []byte("\n")), 1)
		return nil
	}
	if !validJSON(source) {
		if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(source, &struct{}{})); ok {
			line := 1 + bytes.Count(source[:syntax.Offset], []byte("\n"))
			if strings.HasPrefix(syntax.Error(), "unexpected end") {
				r.fail(line, "the file is cut off")
			}
			r.fail(line, "broken JSON: %w", syntax)
		}
		return nil
	}
	n := r.element(root, (&value{source, 1}).cut(), 1)
	n.Name = cmp.Or(n.Get("type"), root)
	n.Unset("type")
	if r.err == nil {
		check(n)
	}
	return n
}

func (r *reader) element(name string, v value, depth int) *Node {
	const usualKeys = 10 // of an object, which is what a file has most of
	n := &Node{Name: name, Line: v.line, Attributes: make([]Attribute, 0, usualKeys)}
	if r.count(1, v.line, depth); !v.is('{') {
		r.fail(v.line, "the %s is not a JSON object", name)
	}
	var comments value
	for key, member := range v.members() {
		if r.err != nil {
			break
		}
		if key == xmlComments && depth == 1 {
			comments = member
		} else if !r.readChildren(n, key, member, depth+1) && !r.readPart(n, key, member, depth+1) {
			r.readAttribute(n, key, member)
		}
	}
	if name == "tileset" {
		r.readOldTileProperties(n, v.get("tileproperties"), depth+2)
	}
	if name == "objectgroup" || name == "tileset" && depth > 1 {
		n.Unset("type")
	}
	if comments.raw != nil {
		r.lowerComments(n, comments, depth)
	}
	dropImplied(n)
	return n
}

func dropImplied(n *Node) {
	for _, pair := range implied(n) {
		if n.Get(pair[0]) == pair[1] {
			n.Unset(pair[0])
		}
	}
}

// readChildren reads a member that stands for whole elements, if it is one.
func (r *reader) readChildren(n *Node, key string, v value, depth int) bool {
	list, isList := findList(func(l list) bool { return l.parent == n.Name && l.key == key })
	switch {
	case isList:
		if list.wrapper != "" {
			n = n.Add(list.wrapper)
		}
		r.each(key, v, func(index string, item value) {
			child := r.element(list.item, item, depth)
			if v.is('{') { // before Tiled 1.2, tiles were listed by ID
				child.Set("id", index)
			}
			n.Children = append(n.Children, child)
		})
	case key == "layers" && holdsLayers(n.Name):
		r.each(key, v, func(_ string, item value) { n.Children = append(n.Children, r.layer(item, depth)) })
	case key == "properties":
		r.readProperties(n, v, depth)
	case isSingle(n.Name, key):
		n.Children = append(n.Children, r.element(key, v, depth))
	case key == foreignXML && v.is('['):
		r.each(key, v, func(_ string, item value) { r.readForeign(n, item, depth) })
	default:
		return false
	}
	return true
}

func (r *reader) each(key string, v value, visit func(index string, item value)) {
	if !v.is('[') && !v.is('{') && !v.is('n') {
		r.fail(v.line, "%q is not a list", key)
	}
	for index, item := range v.members() {
		if r.err != nil {
			return
		}
		visit(index, item)
	}
}

func (r *reader) layer(v value, depth int) *Node {
	kind := v.get("type").text()
	name := translate(layerTypes[:], kind, inJSON)
	if name == "" {
		r.fail(v.line, "a layer's type is %.40q, not tilelayer, objectgroup, imagelayer or group", kind)
	}
	n := r.element(name, v, depth)
	n.Unset("type", "startx", "starty") // the chunks say where it starts
	if data := n.Child("data"); name == "layer" && data != nil {
		data.Set("encoding", cmp.Or(n.Get("encoding"), "csv"))
		if compression := n.Get("compression"); compression != "" {
			data.Set("compression", compression)
		}
		n.Unset("encoding", "compression")
	}
	return n
}

func (r *reader) readForeign(n *Node, v value, depth int) {
	child := r.readXML([]byte(v.text()), depth, func(*Node) {})
	switch {
	case r.err != nil:
		r.err.Line = v.line
	case child != nil && child.Name == "image" && n.Child("image") != nil:
		*n.Child("image") = *child // with what the keys could not say
	case child != nil:
		n.Children = append(n.Children, child)
	}
}

// readPart reads a member that stands for a part of an element, if it is one.
func (r *reader) readPart(n *Node, key string, v value, depth int) bool {
	imageAttribute := translate(imageKeys[:], key, inJSON)
	switch {
	case imageAttribute != "" && ownsImage(n.Name):
		if text := v.text(); key == "transparentcolor" {
			n.Ensure("image").Set(imageAttribute, strings.TrimPrefix(text, "#"))
		} else if text != "" {
			n.Ensure("image").Set(imageAttribute, text).Line = v.line
		}
	case key == "data" && n.Name == "layer":
		readTiles(n.Ensure("data"), v)
	case key == "data" && n.Name == "chunk":
		readTiles(n, v)
	case key == "chunks" && n.Name == "layer":
		data := n.Ensure("data")
		r.each(key, v, func(_ string, item value) { data.Children = append(data.Children, r.element("chunk", item, depth)) })
	case key == "text" && n.Name == "text":
		n.Text = []byte(v.text())
	case isMark(key) && n.Name == "object":
		if v.is('t') {
			n.Add(key)
		}
	case isOutline(key) && n.Name == "object":
		var points []string
		r.each(key, v, func(_ string, point value) {
			r.count(1, point.line, depth)
			points = append(points, point.get("x").text()+","+point.get("y").text())
		})
		n.Add(key).Set("points", strings.Join(points, " "))
	default:
		return false
	}
	return true
}

func readTiles(into *Node, v value) {
	// The text is not copied if it can be helped. Tiled writes base64's slash as \/, which its reader passes over.
	plain := v.is('"') && bytes.Count(v.raw, []byte(`\`)) == bytes.Count(v.raw, []byte(`\/`))
	if into.Line = v.line; v.is('[') || plain {
		into.Text = v.raw[1 : len(v.raw)-1]
	} else {
		into.Text = []byte(v.text())
	}
}
