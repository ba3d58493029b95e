package cli_test

import (
	"strings"
	"testing"
)

// A flag in front makes the parser build every command.
func TestACommandIsReadTheSameWithOrWithoutTheOthers(t *testing.T) {
	for _, line := range []string{"level --help", "level render --help", "scores list --help", "level rendr", "replay", "play"} {
		status, stdout, stderr := run(strings.Fields(line)...)
		wantStatus, wantOut, wantErr := run(strings.Fields("--lang=en " + line)...)
		if status != wantStatus || stdout != wantOut || stderr != wantErr || stdout+stderr == "" {
			t.Errorf("%s: status %d: %s%s\nwant %d: %s%s", line, status, stdout, stderr, wantStatus, wantOut, wantErr)
		}
	}
}
