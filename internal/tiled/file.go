package tiled

import (
	"fmt"
	"os"
)

// ReadFile returns the bytes of a map or tileset, refusing unread a file past
// MaxFileBytes or one that might never end, such as a pipe.
func ReadFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file", path)
	case info.Size() > MaxFileBytes:
		return nil, &Error{File: path, Err: errTooLong}
	}
	return os.ReadFile(path)
}
