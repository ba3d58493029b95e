package cli

import (
	"errors"
	"path/filepath"

	"threeroads/internal/crash"
	"threeroads/internal/platform/backend"
	"threeroads/internal/version"
)

// reportingCrashes runs a command. If it panics, the stack is printed, and the error says where the report is.
func (g *globals) reportingCrashes(command func() error) error {
	g.crashes = crash.In(filepath.Join(g.dataDir(), "crashes"), version.Describe(backend.Name))
	err := g.crashes.Catch(command)
	if errors.Is(err, crash.ErrCrashed) {
		g.warn(err.Error())
		err = nil
	}
	return errors.Join(err, g.crashes.Close())
}
