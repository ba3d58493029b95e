// Package version says which build of the game this is.
package version

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// Release is the number that the packages carry.
const Release = "0.1.0"

// commit is set by the linker under make, because Go's own stamp is often turned off, and is missing in a git worktree.
var commit string

// Describe names the release, the commit, the back end and the system, on one line.
func Describe(backend string) string {
	return fmt.Sprintf("threeroads %s, commit %s, %s back end, %s %s/%s",
		Release, cmp.Or(commit, stamped(), "unknown"), backend, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// stamped is the commit that go build noted, if any, written as the Makefile writes it.
func stamped() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return ""
	}
	var revision, changes string
	for _, setting := range info.Settings {
		switch {
		case setting.Key == "vcs.revision":
			revision = fmt.Sprintf("%.12s", setting.Value)
		case setting.Key == "vcs.modified" && setting.Value == "true":
			changes = "-dirty"
		}
	}
	return revision + changes
}
