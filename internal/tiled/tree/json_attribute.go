package tree

import "strings"

func (r *reader) readAttribute(n *Node, key string, v value) {
	attribute := Attribute{Name: key, Value: v.text(), quoted: v.is('"')}
	switch {
	case key == "tileproperties" || key == "tilepropertytypes" || key == "propertytypes": // from before Tiled 1.2
		return
	case !isXMLName(key):
		r.count(1, v.line, 0)
		n.Add(foreignJSON).Set("name", key).Set("value", string(v.raw))
		return
	case isFlag(key) && v.is('t'):
		attribute.Value = "1"
	case isFlag(key) && v.is('f'):
		attribute.Value = "0"
	case isNumberList(n.Name, key) && v.is('['):
		attribute.Value = strings.ReplaceAll(strings.Trim(attribute.Value, "[]"), "-1", "")
	}
	r.admit(n, attribute)
}

func isXMLName(key string) bool {
	for i, r := range key {
		letter := r == '_' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
		if !letter && (i == 0 || !strings.ContainsRune("0123456789-.:", r)) {
			return false
		}
	}
	return key != "" && strings.Count(key, ":") < 2
}
