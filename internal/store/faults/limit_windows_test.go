package faults

import "testing"

func limitFiles(t *testing.T, _ uint64) (lift func()) {
	t.Skip("Windows has no limit on the size of a process's files")
	return nil
}
