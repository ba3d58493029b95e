package tiled

import (
	"errors"
	"fmt"
	"image"
)

// Error is a problem at a place in a file.
type Error struct {
	File   string
	Line   int          // zero if there is none to give
	Object int          // the ID of the object at fault, or zero
	At     *image.Point // where it is in the level, in the game's pixels, or nil
	Err    error
}

// Error returns "file:line: cause".
func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// Errorf returns an *Error at a line.
func Errorf(file string, line int, format string, args ...any) error {
	return &Error{File: file, Line: line, Err: fmt.Errorf(format, args...)}
}

// Split lists the problems that were joined into err. Any that has no place is put down to a file.
func Split(file string, err error) []Error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var all []Error
		for _, each := range joined.Unwrap() {
			all = append(all, Split(file, each)...)
		}
		return all
	}
	if placed, ok := errors.AsType[*Error](err); ok {
		return []Error{*placed}
	} else if err != nil {
		return []Error{{File: file, Err: err}}
	}
	return nil
}
