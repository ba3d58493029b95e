//go:build !linux

package memory

func releaseOutsideGo() error { return nil }
