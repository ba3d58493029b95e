package storetest

import "os/exec"

// leaveRoot has nothing to do, since Windows has no root.
func leaveRoot(*exec.Cmd) {}
