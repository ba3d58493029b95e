package platform

import (
	"path/filepath"
	"regexp"
)

// usbSocket is a bus and a chain of hubs' ports, such as 1-4.2, in the folder of a USB interface.
var usbSocket = regexp.MustCompile(`/(\d+-[\d.]+):\d+\.\d+/`)

// SocketOf is the USB socket behind a Linux device file, such as /dev/input/event7, or else empty; sys is where sysfs is.
// The file's own name tells nothing, since the lowest free number goes to whichever pad comes back first.
func SocketOf(sys, file string) string {
	for _, class := range []string{"input", "hidraw"} {
		place, _ := filepath.EvalSymlinks(filepath.Join(sys, "class", class, filepath.Base(file))) // empty if it is not there
		if match := usbSocket.FindStringSubmatch(place); match != nil {
			return match[1]
		}
	}
	return ""
}
