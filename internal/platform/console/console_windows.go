package console

import "C" // builds attach_windows.c

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// lastWords keeps only the latest message.
type lastWords string

func (w *lastWords) Write(message []byte) (int, error) {
	*w = lastWords(message)
	return len(message), nil
}

// Run returns the exit status of a program, which complains on standard error.
// If there is none and the program fails, its last complaint is shown in a box.
func Run(program func(stderr io.Writer) int) int {
	if kind, _ := windows.GetFileType(windows.Stderr); kind != windows.FILE_TYPE_UNKNOWN { // which it is after any error
		return program(os.Stderr)
	}
	var said lastWords
	status := program(&said)
	if text, err := windows.UTF16PtrFromString(string(said)); status != 0 && err == nil {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Three Roads"), windows.MB_ICONERROR) // there is nowhere else to say it
	}
	return status
}
