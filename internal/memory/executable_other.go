//go:build !linux

package memory

func unmapExecutable() error { return nil }
