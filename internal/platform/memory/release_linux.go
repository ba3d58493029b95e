package memory

/*
#include <malloc.h>

// glibc keeps what a graphics driver frees, whole textures included, until it is asked for it.
static void trim_heap(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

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

func releaseOutsideGo() error {
	C.trim_heap()
	spans, err := untouchedFiles()
	for _, s := range spans {
		if _, _, failure := unix.Syscall(unix.SYS_MADVISE, s.start, s.end-s.start, unix.MADV_DONTNEED); failure != 0 {
			err = errors.Join(err, failure)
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
