// Package atomicfile replaces a file so that a crash leaves either the old one or the new, whole.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// Write puts data in a temporary file beside path, and renames that over path once it is on the disk.
func Write(path string, data []byte) error {
	return Stream(path, func(file io.Writer) error {
		_, err := file.Write(data)
		return err
	})
}

// Stream is Write for what is too large to hold in memory. If write fails, path is left as it was.
func Stream(path string, write func(io.Writer) error) error {
	mode := os.FileMode(0o666) // less the umask, like any new file
	// A rename would put a plain file in the place of a link, a device or a pipe.
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a regular file", path)
		}
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
		mode = info.Mode().Perm()
	}
	temporary, err := os.OpenFile(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+"."+rand.Text()[:10]), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return &os.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)} // the temporary name would mean nothing
	}
	if err = errors.Join(write(temporary), temporary.Sync(), temporary.Close()); err == nil {
		err = replace(temporary.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temporary.Name()))
	}
	return nil
}

// replace renames one file over another. Windows refuses while a reader has either open, as a virus scanner does for a moment.
func replace(from, to string) error {
	const longestWait = 256 * time.Millisecond
	for wait := time.Millisecond; ; wait *= 2 {
		err := os.Rename(from, to)
		if err == nil || runtime.GOOS != "windows" || wait > longestWait {
			return err
		}
		time.Sleep(wait)
	}
}
