package editor

import (
	"os/exec"
	"runtime"
)

// Reveal opens a folder in the desktop's file manager. It suits [Host.Reveal].
func Reveal(folder string) error {
	program := map[string]string{"darwin": "open", "windows": "explorer"}[runtime.GOOS]
	if program == "" {
		program = "xdg-open"
	}
	command := exec.Command(program, folder)
	if err := command.Start(); err != nil {
		return err
	}
	go func() { _ = command.Wait() }() // only so that it leaves no zombie
	return nil
}
