package memory_test

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"testing"

	"threeroads/internal/platform/memory"
	"threeroads/resources"
)

// mappedFiles is how many bytes of files are resident.
func mappedFiles(t *testing.T) int {
	t.Helper()
	var pages int
	statm, err := os.ReadFile("/proc/self/statm")
	if err == nil {
		_, err = fmt.Sscan(string(statm), new(int), new(int), &pages)
	}
	if err != nil {
		t.Fatal(err)
	}
	return pages * os.Getpagesize()
}

// readAtlas touches more than a megabyte of the executable.
func readAtlas(t *testing.T) (checksum uint32) {
	t.Helper()
	pages, err := fs.Glob(resources.Atlas, "atlas/*")
	for _, name := range pages {
		var page []byte
		if page, err = resources.Atlas.ReadFile(name); err != nil {
			break
		}
		checksum = crc32.Update(checksum, crc32.IEEETable, page)
	}
	if err != nil {
		t.Fatal(err)
	}
	return checksum
}

func TestWhatWasReadFromTheExecutableIsLetGoAndCanBeReadAgain(t *testing.T) {
	checksum, before := readAtlas(t), mappedFiles(t)
	if err := memory.Release(); err != nil {
		t.Fatal(err)
	}
	if after := mappedFiles(t); after >= before {
		t.Errorf("%d bytes of files were resident, and now %d are", before, after)
	}
	if readAtlas(t) != checksum {
		t.Error("the atlas has changed")
	}
}
