package atomicfile

import (
	"fmt"
	"os"
)

// SetAside renames a damaged file to the first name that no earlier one has, and returns that.
func SetAside(path string) (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", path, n)
		if _, err := os.Lstat(aside); err != nil {
			return aside, os.Rename(path, aside)
		}
	}
}
