package platform_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"threeroads/internal/platform"
)

func TestAPadsSocketIsFoundThroughSysfs(t *testing.T) {
	sys := t.TempDir()
	for link, place := range map[string]string{
		"input/event7":   "pci0000:00/0000:00:14.0/usb1/1-4/1-4.2/1-4.2:1.0/input/input31/event7",
		"hidraw/hidraw2": "pci0000:00/0000:00:14.0/usb3/3-1/3-1:1.3/0003:054C:09CC.0007/hidraw/hidraw2",
		"input/event9":   "virtual/input/input40/event9",
	} {
		link, place = filepath.Join(sys, "class", link), filepath.Join(sys, "devices", place)
		if err := errors.Join(os.MkdirAll(place, 0o700), os.MkdirAll(filepath.Dir(link), 0o700), os.Symlink(place, link)); err != nil {
			t.Fatal(err)
		}
	}
	for file, want := range map[string]string{"/dev/input/event7": "1-4.2", "/dev/hidraw2": "3-1", "/dev/input/event9": "", "/dev/input/event1": "", "": ""} {
		if got := platform.SocketOf(sys, file); got != want {
			t.Errorf("%q is at %q, want %q", file, got, want)
		}
	}
}
