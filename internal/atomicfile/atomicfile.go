// Package atomicfile replaces a file so that a crash leaves either the old one or the new, whole.
package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
)

// Write puts data in a temporary file beside path, and renames that over path once it is on the disk.
func Write(path string, data []byte) error {
	temporary, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	_, err = temporary.Write(data)
	if err = errors.Join(err, temporary.Sync(), temporary.Close()); err == nil {
		err = os.Rename(temporary.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temporary.Name()))
	}
	return nil
}
