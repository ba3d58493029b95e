//go:build !linux

package memory

func unmapFiles() error { return nil }
