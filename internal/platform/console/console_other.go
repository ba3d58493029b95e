//go:build !windows

package console

import (
	"io"
	"os"
)

// Run returns the exit status of a program, which complains on standard error.
func Run(program func(stderr io.Writer) int) int { return program(os.Stderr) }
