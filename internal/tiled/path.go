package tiled

import (
	"path"
	"path/filepath"
	"strings"
)

// slashed takes either slash as a separator, since maps cross between systems.
func slashed(written string) string { return strings.ReplaceAll(written, `\`, "/") }

// BaseName returns the last part of a path written on any system.
func BaseName(written string) string { return path.Base(slashed(written)) }

// Resolve returns the path on this system of something that a folder's file names.
func Resolve(folder, written string) string {
	local := filepath.FromSlash(slashed(written))
	if filepath.IsAbs(local) {
		return local
	}
	return filepath.Join(folder, local)
}

func resolve(file, written string) string { return Resolve(filepath.Dir(file), written) }

func absolute(local string) string {
	if whole, err := filepath.Abs(local); err == nil {
		return whole
	}
	return local
}

// relative returns how a file in a folder would name a path.
func relative(folder, local string) string {
	if short, err := filepath.Rel(absolute(folder), absolute(local)); err == nil {
		return filepath.ToSlash(short)
	}
	return filepath.ToSlash(absolute(local)) // it is on another drive
}
