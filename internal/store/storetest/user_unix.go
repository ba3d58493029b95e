//go:build unix

package storetest

import (
	"os"
	"os/exec"
	"syscall"
)

func leaveRoot(command *exec.Cmd) {
	if os.Geteuid() == 0 {
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
}
