//go:build unix

package crash

import (
	"errors"
	"os"
	"syscall"
)

// hold makes a file that removeAbandoned refuses until it is closed or the process ends.
func hold(path string) (*os.File, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	return file, lock(file)
}

func removeAbandoned(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	if err = lock(file); err == nil {
		err = os.Remove(path)
	}
	return errors.Join(err, file.Close())
}

func lock(file *os.File) error { return syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) }
