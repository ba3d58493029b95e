package ecs

import (
	"fmt"
	"reflect"

	"github.com/cespare/xxhash/v2"
)

// registry lists the declared keys. It is written only while packages
// initialise their variables, and a key's ID is its place in its list.
var registry struct {
	components, sparse, resources, events []*shape
}

// shape describes how a plain value lies in memory.
type shape struct {
	name uint64 // a hash of the type's name
	size int
	// spans are the bytes that hold fields. The padding between them holds
	// whatever the stack did, and must stay out of hashes.
	spans []span
}

type span struct{ from, to int }

// declare adds T to a list of keys. It panics, as the program starts, unless T
// is made of integers and booleans: anything else could not be copied or
// hashed as bytes, or would differ between machines.
func declare[T any](list *[]*shape, limit int) uint8 {
	t := reflect.TypeFor[T]()
	if len(*list) == limit {
		panic(fmt.Sprintf("ecs: declaring %v passes the limit of %d keys of its kind", t, limit))
	}
	s := &shape{name: xxhash.Sum64String(t.Name()), size: int(t.Size())}
	if bad := s.addSpans(t, 0); bad != nil {
		panic(fmt.Sprintf("ecs: %v is not a plain value: it holds a %v", t, bad))
	}
	*list = append(*list, s)
	return uint8(len(*list) - 1)
}

// addSpans records the fields of a t at offset, and returns the first type in
// it that is not plain.
func (s *shape) addSpans(t reflect.Type, offset int) reflect.Type {
	switch kind := t.Kind(); {
	case kind == reflect.Struct:
		for field := range t.Fields() {
			if bad := s.addSpans(field.Type, offset+int(field.Offset)); bad != nil {
				return bad
			}
		}
	case kind == reflect.Array:
		for i := range t.Len() {
			if bad := s.addSpans(t.Elem(), offset+i*int(t.Elem().Size())); bad != nil {
				return bad
			}
		}
	case kind >= reflect.Bool && kind <= reflect.Uint64:
		end := offset + int(t.Size())
		if last := len(s.spans) - 1; last >= 0 && s.spans[last].to == offset {
			s.spans[last].to = end
		} else {
			s.spans = append(s.spans, span{offset, end})
		}
	default:
		return t
	}
	return nil
}
