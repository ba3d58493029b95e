package storetest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// nobody is the user that root acts as. Root ignores permissions, and PostgreSQL will not run as it.
const nobody = 65534

func ordinaryCommand(dir, name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Dir = dir
	leaveRoot(command)
	return command
}

// newOrdinaryDir makes a folder that an ordinary command can reach and write in, as a test's own cannot be.
func newOrdinaryDir() (string, error) {
	dir, err := os.MkdirTemp("", "threeroads")
	if err == nil && os.Geteuid() == 0 {
		err = os.Chown(dir, nobody, nobody)
	}
	return dir, err
}

func ordinaryDir(t testing.TB) string {
	dir, err := newOrdinaryDir()
	Must(t, err)
	t.Cleanup(func() { Must(t, os.RemoveAll(dir)) })
	return dir
}

// RunAsOrdinaryUser is a TestMain. Under root, it runs a copy of the test binary as nobody.
func RunAsOrdinaryUser(m *testing.M) int {
	if os.Geteuid() != 0 {
		return m.Run()
	}
	if err := runCopy(); err != nil {
		fmt.Fprintln(os.Stderr, "as an ordinary user:", err)
		return 1
	}
	return 0
}

func runCopy() error {
	dir, err := newOrdinaryDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	self, err := os.ReadFile(os.Args[0])
	if err != nil {
		return err
	}
	copied := filepath.Join(dir, "test")
	if err := os.WriteFile(copied, self, 0o755); err != nil {
		return err
	}
	// These flags name files in a folder of root's.
	args := slices.DeleteFunc(slices.Clone(os.Args[1:]), func(arg string) bool {
		return strings.HasPrefix(arg, "-test.testlogfile") || strings.HasPrefix(arg, "-test.gocoverdir") || strings.HasPrefix(arg, "-test.coverprofile")
	})
	command := ordinaryCommand(dir, copied, args...)
	command.Env = append(os.Environ(), "HOME="+dir, "TMPDIR="+dir)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	return command.Run()
}
