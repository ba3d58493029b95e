package ecs

import "unsafe"

// block is untyped storage for values that hold no pointers.
type block []byte

const wordSize = 8

// newBlock allocates words, which aligns the bytes for any field. The extra
// word gives even a zero-sized value an address.
func newBlock(size int) block {
	words := make([]uint64, size/wordSize+1)
	return bytesOf(words)[:size]
}

func (b block) start() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(b)) }

func bytesOf[T any](values []T) []byte {
	var value T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(value)))
}

// move copies size bytes and zeroes the source. Most components are one or two
// words, which are moved several times faster without a call to memmove.
func move(to, from unsafe.Pointer, size int) {
	switch size {
	case wordSize:
		*(*uint64)(to) = *(*uint64)(from)
		*(*uint64)(from) = 0
	case 2 * wordSize:
		*(*[2]uint64)(to) = *(*[2]uint64)(from)
		*(*[2]uint64)(from) = [2]uint64{}
	default:
		source := unsafe.Slice((*byte)(from), size)
		copy(unsafe.Slice((*byte)(to), size), source)
		clear(source)
	}
}
