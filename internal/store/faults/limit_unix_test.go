//go:build unix

package faults

import (
	"syscall"
	"testing"
)

// limitFiles has the kernel refuse any write past a size, as a full disk does. An ordinary user cannot mount a small one.
func limitFiles(t *testing.T, size uint64) (lift func()) {
	var before syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &before))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: before.Max}))
	lift = func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &before)) }
	t.Cleanup(lift)
	return lift
}
