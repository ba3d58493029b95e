package e2e

import (
	"errors"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"threeroads/internal/platform/backend"
	"threeroads/internal/platform/platformtest"
)

func TestWhatCannotBeDoneIsRefusedWithItsCause(t *testing.T) {
	platformtest.RemoveDisplay(t)
	t.Chdir(t.TempDir())
	platformtest.Run(t, executable, "level", "solve", "runner", "--level", "endless", "--ticks", "60", "-o", "run.replay")
	for line, cause := range map[string]string{
		"":                                     "no display",
		"play dungeon":                         "no display",
		"play castle":                          `"castle"`,
		"play dungeon --level attic":           `"attic"`,
		"play runner --daily":                  "no display",
		"play runner --daily --seed 1":         "--seed",
		"play platformer --daily":              "no daily level",
		"play dungeon --players 3":             "--players",
		"play dungeon --record gone/a.replay":  "--record",
		"play dungeon --record .":              "--record",
		"--lang xx":                            `"xx"`,
		"shot runner -o a.png --tick=-1":       "--tick",
		"shot runner -o a.png --replay absent": "absent",

		"shot dungeon -o a.png --replay run.replay":           "of the runner",
		"shot runner -o a.png --replay run.replay --tick 999": "--tick",
	} {
		output, err := exec.Command(executable, append(strings.Fields(line), "--data-dir", "data")...).CombinedOutput()
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 || !strings.Contains(string(output), cause) {
			t.Errorf("threeroads %s: %v, %q; want status 1 and a mention of %s", line, err, output, cause)
		}
	}
}

func TestAShotDependsOnItsFlagsAlone(t *testing.T) {
	if platformtest.RemoveDisplay(t); backend.HiddenNeedsDisplay {
		platformtest.StartDisplay(t)
	}
	path := filepath.Join(t.TempDir(), "run.replay")
	platformtest.Run(t, executable, "level", "solve", "runner", "--level", "endless", "--ticks", "400", "-o", path)
	at := func(tick string) []string { return []string{"runner", "--replay", path, "--tick", tick} }
	first := takeShot(t, at("300")...)
	if !reflect.DeepEqual(first, takeShot(t, at("300")...)) {
		t.Error("the same shot gave two pictures")
	}
	if reflect.DeepEqual(first, takeShot(t, at("301")...)) {
		t.Error("two ticks gave the same picture")
	}
}
