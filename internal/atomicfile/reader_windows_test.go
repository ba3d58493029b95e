package atomicfile

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAFileIsReplacedOnceABriefReaderHasLetGo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	reader, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(50*time.Millisecond, func() { _ = reader.Close() })
	if err := Write(path, []byte("new")); err != nil {
		t.Error(err)
	}
}
