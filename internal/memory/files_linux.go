package memory

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// span is a range of addresses.
type span struct{ start, end uintptr }

func unmapFiles() error {
	spans, err := untouchedFiles()
	for _, s := range spans {
		// Without the first, one touch would bring back two megabytes.
		for _, advice := range [...]uintptr{unix.MADV_NOHUGEPAGE, unix.MADV_DONTNEED} {
			if _, _, failure := unix.Syscall(unix.SYS_MADVISE, s.start, s.end-s.start, advice); failure != 0 {
				err = errors.Join(err, failure)
			}
		}
	}
	return err
}

// untouchedFiles lists the read-only mappings that are just as they are in their files.
// One with a page of its own, which the loader or a debugger has written to, would lose what was written.
func untouchedFiles() (spans []span, err error) {
	mappings, err := os.Open("/proc/self/smaps")
	if err != nil {
		return nil, err
	}
	defer mappings.Close()
	var described span // zero once it is ruled out
	lines := bufio.NewScanner(mappings)
	for lines.Scan() {
		line := lines.Bytes()
		has := func(text string) bool { return bytes.Contains(line, []byte(text)) }
		switch {
		case (has(" r--p ") || has(" r-xp ")) && has(" /"):
			if _, err := fmt.Sscanf(string(line), "%x-%x", &described.start, &described.end); err != nil {
				return nil, err
			}
		case (has("Anonymous:") || has("Swap:")) && !has(" 0 kB"):
			described = span{}
		case has("VmFlags:") && described != span{}: // a mapping's last line
			spans, described = append(spans, described), span{}
		}
	}
	return spans, lines.Err()
}
