package cli_test

import (
	"regexp"
	"testing"

	"threeroads/internal/platform/backend"
)

func TestVersionNamesTheCommitAndTheBackEndAndOpensNoWindow(t *testing.T) {
	said := succeed(t, "--version")
	if !regexp.MustCompile(`^threeroads \d+\.\d+\.\d+, commit \S+, ` + backend.Name + ` back end, .*\n$`).MatchString(said) {
		t.Errorf("it says %q", said)
	}
}
