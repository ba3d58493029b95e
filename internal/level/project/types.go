package project

import (
	"cmp"
	"encoding/json"
	"slices"

	"threeroads/internal/level"
	"threeroads/internal/level/class"
)

const entityColor, propColor = "#ffe8a33d", "#ff7f9cb0"

// kind is one of Tiled's custom types: a class, or an enum.
type kind struct {
	ID      int      `json:"id"`
	Name    string   `json:"name"`
	Type    string   `json:"type"`
	Color   string   `json:"color,omitempty"`
	UseAs   []string `json:"useAs,omitempty"`
	Members []member `json:"members,omitempty"`
	Storage string   `json:"storageType,omitempty"`
	Values  []string `json:"values,omitempty"`
}

type member struct {
	Name  string          `json:"name"`
	Type  string          `json:"type"`
	Enum  string          `json:"propertyType,omitempty"`
	Value json.RawMessage `json:"value"`
}

// objectType is a class as Tiled had it before 1.9.
type objectType struct {
	Name       string      `json:"name"`
	Color      string      `json:"color"`
	Properties []oldMember `json:"properties"`
}

// oldMember is a member of an objectType, which spells one key its own way.
type oldMember struct {
	Name  string          `json:"name"`
	Type  string          `json:"type"`
	Enum  string          `json:"propertytype,omitempty"`
	Value json.RawMessage `json:"value"`
}

// types holds every world's classes. Tiled has one list, so those of one name are merged.
type types struct{ kinds []kind }

func gatherTypes() (*types, error) {
	t := &types{}
	var worlds []string
	for _, world := range level.AllWorlds() {
		worlds = append(worlds, string(world))
	}
	for _, world := range level.AllWorlds() {
		classes, err := class.Of(world)
		if err != nil {
			return nil, err
		}
		properties, err := class.MapProperties(world)
		if err != nil {
			return nil, err
		}
		t.add("level", "map", entityColor, append(properties, class.Property{Name: "world", Type: "string", Choices: worlds, Required: true}))
		for _, c := range classes {
			t.add(c.Name, "object", map[bool]string{false: entityColor, true: propColor}[c.Prop], c.Properties)
		}
	}
	return t, nil
}

// find returns the index of a kind of that name, adding this one if there is none.
func (t *types) find(k kind) int {
	if i := slices.IndexFunc(t.kinds, func(other kind) bool { return other.Name == k.Name }); i >= 0 {
		return i
	}
	k.ID = len(t.kinds) + 1
	t.kinds = append(t.kinds, k)
	return k.ID - 1
}

func (t *types) add(name, use, color string, properties []class.Property) {
	at := t.find(kind{Name: name, Type: "class", Color: color, UseAs: []string{use}})
	for _, property := range properties {
		added := t.member(property)
		if !slices.ContainsFunc(t.kinds[at].Members, func(m member) bool { return m.Name == added.Name }) {
			t.kinds[at].Members = append(t.kinds[at].Members, added)
		}
	}
}

// member gives a required property no default, since Tiled does not save a default in the map.
func (t *types) member(p class.Property) member {
	if p.Required {
		p.Default = ""
	}
	m := member{Name: p.Name, Type: p.Type, Value: json.RawMessage(cmp.Or(p.Default, map[bool]string{false: "0", true: "false"}[p.Type == "bool"]))}
	if p.Type == "string" {
		m.Value, _ = json.Marshal(p.Default) // a string cannot fail
	}
	if p.Choices != nil {
		m.Enum = p.Name + " choices"
		at := t.find(kind{Name: m.Enum, Type: "enum", Storage: "string"})
		enum := &t.kinds[at]
		for _, choice := range p.Choices {
			if !slices.Contains(enum.Values, choice) {
				enum.Values = append(enum.Values, choice)
			}
		}
	}
	return m
}

func (t *types) objectTypes() (list []objectType) {
	for _, k := range t.kinds {
		if slices.Contains(k.UseAs, "object") {
			members := make([]oldMember, len(k.Members))
			for i, m := range k.Members {
				members[i] = oldMember(m)
			}
			list = append(list, objectType{k.Name, k.Color, members})
		}
	}
	return list
}
