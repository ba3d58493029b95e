package stats

import (
	"fmt"
	"reflect"
)

// Ref is a row named by another row. The zero Ref names none.
type Ref struct {
	Name string
	ID   ID
}

// UnmarshalText keeps the name until every row has been read.
func (r *Ref) UnmarshalText(text []byte) error {
	r.Name = string(text)
	return nil
}

// link gives every Ref its ID.
func (t *Table) link() error {
	for _, row := range t.rows {
		for _, ref := range refsIn(reflect.ValueOf(row).Elem()) {
			target := t.Find(ref.Name)
			if target == nil {
				return fmt.Errorf("the stats of %s name %q, which has no row", row.Name, ref.Name)
			}
			ref.ID = target.ID
		}
	}
	return nil
}

// refsIn finds the Refs that name something, at any depth, so that a new field
// needs no further code.
func refsIn(value reflect.Value) (refs []*Ref) {
	if ref, ok := reflect.TypeAssert[*Ref](value.Addr()); ok && ref.Name != "" {
		return []*Ref{ref}
	}
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			refs = append(refs, refsIn(value.Field(i))...)
		}
	case reflect.Slice, reflect.Array:
		for i := range value.Len() {
			refs = append(refs, refsIn(value.Index(i))...)
		}
	}
	return refs
}
