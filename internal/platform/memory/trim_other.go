//go:build !linux

package memory

func trimC() {}
