package tree

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// object is a JSON object on its way out. Its values are strings, verbatim, objects and lists of those.
type object map[string]any

// verbatim is JSON that is written as it is.
type verbatim []byte

// JSON spells the tree as a document, with keys in order as Tiled has them.
func (n *Node) JSON() []byte {
	bare := n.Clone(n.Name)
	comments := bare.liftComments()
	root := objectOf(bare)
	if len(comments) > 0 {
		root[xmlComments] = comments
	}
	root["type"] = n.Name
	var out bytes.Buffer
	writeJSON(&out, root, "\n")
	return append(out.Bytes(), '\n')
}

// literal returns text as the number, truth or structure that it spells, or else as a string.
func literal(text string) any {
	if text == "" || text[0] == '"' || text != strings.TrimSpace(text) || !json.Valid([]byte(text)) {
		return text
	}
	return verbatim(text)
}

func attributesOf(n *Node) object {
	o := object{}
	for _, pair := range implied(n) {
		o[pair[0]] = attributeValue(n, Attribute{Name: pair[0], Value: pair[1]})
	}
	for _, attribute := range n.Attributes {
		o[attribute.Name] = attributeValue(n, attribute)
	}
	return o
}

func attributeValue(n *Node, a Attribute) any {
	switch {
	case isFlag(a.Name) && a.Value == "1":
		return verbatim("true")
	case isFlag(a.Name) && a.Value == "0":
		return verbatim("false")
	case a.quoted || isString(a.Name):
		return a.Value
	case isNumberList(n.Name, a.Name) && strings.Contains(a.Value, ","):
		numbers := strings.Split(a.Value, ",")
		for i := range numbers {
			numbers[i] = cmp.Or(numbers[i], "-1")
		}
		return literal("[" + strings.Join(numbers, ",") + "]")
	}
	return literal(a.Value)
}

func objectOf(n *Node) object {
	o := attributesOf(n)
	if kind := translate(layerTypes[:], n.Name, inXML); kind != "" {
		o["type"] = kind
	}
	switch n.Name {
	case "map":
		o["layers"], o["tilesets"] = []object{}, []object{}
	case "group":
		o["layers"] = []object{}
	case "objectgroup":
		o["objects"] = []object{}
	case "imagelayer":
		o["image"] = ""
	case "text":
		o["text"] = string(n.Text)
	}
	for _, child := range n.Children {
		if !o.addChild(n.Name, child) {
			var element bytes.Buffer
			child.writeXML(&element, "", "")
			kept, _ := o[foreignXML].([]string)
			o[foreignXML] = append(kept, element.String())
		}
	}
	return o
}

func (o object) extend(key string, items ...*Node) {
	list, _ := o[key].([]object)
	for _, item := range items {
		list = append(list, objectOf(item))
	}
	o[key] = list
}

// addChild reports whether JSON has a place for all of the child.
func (o object) addChild(parent string, n *Node) bool {
	list, isList := findList(func(l list) bool { return l.parent == parent && cmp.Or(l.wrapper, l.item) == n.Name })
	switch {
	case isList && list.wrapper != "":
		o.extend(list.key, n.Children...)
	case isList:
		o.extend(list.key, n)
	case holdsLayers(parent) && translate(layerTypes[:], n.Name, inXML) != "":
		o.extend("layers", n)
	case n.Name == "properties":
		o[n.Name] = propertyList(n.Children)
	case isSingle(parent, n.Name):
		o[n.Name] = objectOf(n)
	case n.Name == "image" && ownsImage(parent):
		return o.addImage(n)
	case n.Name == "data" && parent == "layer":
		o.addTiles(n)
	case isMark(n.Name) && parent == "object":
		o[n.Name] = verbatim("true")
	case isOutline(n.Name) && parent == "object":
		var points []object
		for pair := range strings.FieldsSeq(n.Get("points")) {
			x, y, _ := strings.Cut(pair, ",")
			points = append(points, object{"x": literal(x), "y": literal(y)})
		}
		o[n.Name] = points
	case n.Name == foreignJSON && !isXMLName(n.Get("name")) && json.Valid([]byte(n.Get("value"))):
		o[n.Get("name")] = verbatim(n.Get("value"))
	default:
		return false
	}
	return true
}

func (o object) addImage(n *Node) (whole bool) {
	whole = len(n.Children) == 0
	for _, a := range n.Attributes {
		switch key := translate(imageKeys[:], a.Name, inXML); key {
		case "":
			whole = false
		case "transparentcolor":
			o[key] = "#" + strings.TrimPrefix(a.Value, "#")
		default:
			o[key] = attributeValue(n, a)
		}
	}
	return whole
}

func (o object) addTiles(data *Node) {
	tiles := func(n *Node) any {
		return verbatim(slices.Concat([]byte("["), bytes.TrimSuffix(n.Text, []byte(",")), []byte("]")))
	}
	if data.Get("encoding") == "base64" {
		o["encoding"], o["compression"] = "base64", data.Get("compression")
		tiles = func(n *Node) any { return string(bytes.TrimSpace(n.Text)) }
	}
	if len(data.Text) > 0 {
		o["data"] = tiles(data)
		return
	}
	chunks := make([]object, len(data.Children))
	for i, chunk := range data.Children {
		chunks[i] = attributesOf(chunk)
		chunks[i]["data"] = tiles(chunk)
	}
	o["chunks"] = chunks
}

// writeJSON stands in for json.MarshalIndent, which would give every tile a line of its own.
func writeJSON(out *bytes.Buffer, v any, newline string) {
	switch v := v.(type) {
	case verbatim:
		out.Write(v)
	case object:
		keys := slices.Sorted(maps.Keys(v))
		writeBlock(out, "{}", newline, len(keys), func(i int) {
			writeJSON(out, keys[i], "")
			out.WriteByte(':')
			writeJSON(out, v[keys[i]], newline+" ")
		})
	case []object:
		writeBlock(out, "[]", newline, len(v), func(i int) { writeJSON(out, v[i], newline+" ") })
	default:
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(v) // strings cannot fail
		out.Truncate(out.Len() - len("\n"))
	}
}

func writeBlock(out *bytes.Buffer, brackets, newline string, count int, item func(i int)) {
	out.WriteByte(brackets[0])
	for i := range count {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteString(newline + " ")
		item(i)
	}
	if count > 0 {
		out.WriteString(newline)
	}
	out.WriteByte(brackets[1])
}
