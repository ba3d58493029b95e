package ecs

const maxResources = 256

// Resource is the key to a value that the world has exactly one of, such as
// the tick count. It starts as zero.
type Resource[T any] struct{ id uint8 }

// NewResource declares a resource. Call it only to initialise a package variable.
func NewResource[T any]() Resource[T] {
	return Resource[T]{declare[T](&registry.resources, maxResources)}
}

// Get returns the world's value.
func (r Resource[T]) Get(w *World) *T { return (*T)(w.resources[r.id].start()) }
