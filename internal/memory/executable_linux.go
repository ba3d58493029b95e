package memory

import (
	"bufio"
	"bytes"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// unmapExecutable drops the parts of the executable that are mapped just as they are in its file. A
// part with a page of its own, which the loader or a debugger has written to, would lose what was written.
func unmapExecutable() error {
	path, err := os.Executable()
	if err != nil {
		return err
	}
	mappings, err := os.Open("/proc/self/smaps")
	if err != nil {
		return err
	}
	defer mappings.Close()
	var start, end uintptr // of the read-only part that is being described, if one is
	lines := bufio.NewScanner(mappings)
	for suffix := []byte(" " + path); lines.Scan(); {
		line := lines.Bytes()
		if bytes.HasSuffix(line, suffix) && bytes.Contains(line, []byte(" r-")) {
			if _, err := fmt.Sscanf(string(line), "%x-%x", &start, &end); err != nil {
				return err
			}
		}
		own := bytes.HasPrefix(line, []byte("Anonymous:")) || bytes.HasPrefix(line, []byte("Swap:"))
		if own && !bytes.HasSuffix(line, []byte(" 0 kB")) {
			start, end = 0, 0
		}
		if bytes.HasPrefix(line, []byte("VmFlags:")) && start < end { // a mapping's last line
			if _, _, failure := unix.Syscall(unix.SYS_MADVISE, start, end-start, unix.MADV_DONTNEED); failure != 0 {
				return fmt.Errorf("unmapping the executable: %w", failure)
			}
			start, end = 0, 0
		}
	}
	return lines.Err()
}
