package tree

import "slices"

// This file says how Tiled's JSON differs from its XML. Reading and writing both go by it.

// What one spelling has no place for is kept under these names, which Tiled passes over.
const (
	foreignXML  = "tmx"         // a JSON list of XML elements
	foreignJSON = "json"        // an XML element for a JSON key that cannot name an attribute
	xmlComments = "tmxcomments" // of a whole document
	typedValue  = "members"     // a class's members with their types, which its JSON value lacks
)

// list is a JSON array whose items are XML elements, perhaps within a wrapper.
type list struct{ parent, key, wrapper, item string }

var lists = [...]list{
	{"map", "tilesets", "", "tileset"},
	{"objectgroup", "objects", "", "object"},
	{"tileset", "tiles", "", "tile"},
	{"tileset", "wangsets", "wangsets", "wangset"},
	{"tileset", "terrains", "terraintypes", "terrain"},
	{"tile", "animation", "animation", "frame"},
	{"wangset", "colors", "", "wangcolor"},
	{"wangset", "cornercolors", "", "wangcornercolor"},
	{"wangset", "edgecolors", "", "wangedgecolor"},
	{"wangset", "wangtiles", "", "wangtile"},
}

func findList(match func(list) bool) (list, bool) {
	if i := slices.IndexFunc(lists[:], match); i >= 0 {
		return lists[i], true
	}
	return list{}, false
}

// isSingle reports whether a child element is a JSON object under its own name.
func isSingle(parent, child string) bool {
	switch parent + " " + child {
	case "map editorsettings", "tileset editorsettings", "editorsettings chunksize", "editorsettings export",
		"tileset tileoffset", "tileset grid", "tileset transformations", "tile objectgroup", "object text",
		"template tileset", "template object":
		return true
	}
	return false
}

// imageKeys pairs the keys of an image's owner with the attributes of its <image>.
var imageKeys = [...][2]string{{"image", "source"}, {"imagewidth", "width"}, {"imageheight", "height"}, {"transparentcolor", "trans"}}

func ownsImage(element string) bool {
	return element == "tileset" || element == "tile" || element == "imagelayer"
}

// layerTypes pairs a layer's JSON type with its element.
var layerTypes = [...][2]string{{"tilelayer", "layer"}, {"objectgroup", "objectgroup"}, {"imagelayer", "imagelayer"}, {"group", "group"}}

// The sides of a pair.
const (
	inJSON = iota
	inXML
)

// translate returns the other half of the pair that has name on one side, or "".
func translate(pairs [][2]string, name string, side int) string {
	for _, pair := range pairs {
		if pair[side] == name {
			return pair[1-side]
		}
	}
	return ""
}

func holdsLayers(element string) bool { return element == "map" || element == "group" }

// isMark reports whether an object's empty child element is a key that is true.
func isMark(name string) bool { return name == "point" || name == "ellipse" || name == "capsule" }

func isOutline(name string) bool { return name == "polygon" || name == "polyline" }

// isFlag reports whether an attribute is 1 or 0 in XML, and true or false in JSON.
func isFlag(name string) bool {
	switch name {
	case "visible", "locked", "infinite", "repeatx", "repeaty", "hflip", "vflip", "dflip", "rotate", "preferuntransformed",
		"wrap", "bold", "italic", "underline", "strikeout", "kerning":
		return true
	}
	return false
}

// isString reports whether an attribute is a JSON string even if it looks like a number.
func isString(name string) bool {
	switch name {
	case "name", "class", "type", "propertytype", "version", "tiledversion", "source", "template", "target", "format",
		"fontfamily", "color", "tintcolor", "backgroundcolor":
		return true
	}
	return false
}

func isNumberList(element, name string) bool {
	return element == "wangtile" && name == "wangid" || element == "tile" && name == "terrain"
}

// implied returns the attributes that XML leaves out and JSON spells out, with their values.
func implied(n *Node) [][2]string {
	switch {
	case n.Name == "object" && !n.Has("template"): // an instance lists only what it overrides
		return [][2]string{{"name", ""}, {"type", ""}, {"width", "0"}, {"height", "0"}, {"rotation", "0"}, {"visible", "1"}}
	case n.Name == "objectgroup":
		return [][2]string{{"name", ""}, {"x", "0"}, {"y", "0"}, {"opacity", "1"}, {"visible", "1"}, {"draworder", "topdown"}}
	case translate(layerTypes[:], n.Name, inXML) != "":
		return [][2]string{{"name", ""}, {"x", "0"}, {"y", "0"}, {"opacity", "1"}, {"visible", "1"}}
	case n.Name == "tileset" && !n.Has("source"):
		return [][2]string{{"margin", "0"}, {"spacing", "0"}}
	case n.Name == "property" || n.Name == "item":
		return [][2]string{{"type", "string"}}
	}
	return nil
}
