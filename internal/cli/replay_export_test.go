package cli

import (
	"bytes"
	"context"
	"image/gif"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/platform/backend"
	"threeroads/internal/platform/platformtest"
)

const proofFile = "../../resources/proofs/runner/hedge-run.replay"

func TestExportWritesTheChosenTicksAtTheirTrueSpeed(t *testing.T) {
	if backend.HiddenNeedsDisplay {
		platformtest.StartDisplay(t)
	}
	out := filepath.Join(t.TempDir(), "a.gif")
	args := []string{"replay", "export", proofFile, "-o", out, "--from", "1200", "--to", "1210", "--fps", "30", "--scale", "2"}
	if err := execute(t.Context(), args, io.Discard, io.Discard); err != nil {
		t.Fatal(err)
	}
	file, _ := os.ReadFile(out) // decoding nothing fails
	clip, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	hundredths := 0
	for _, delay := range clip.Delay {
		hundredths += delay
	}
	if clip.Config.Width != 960 || len(clip.Image) != 6 || hundredths != 20 {
		t.Errorf("%d wide, with %d frames in %d hundredths", clip.Config.Width, len(clip.Image), hundredths)
	}

	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	err = execute(interrupted, args, io.Discard, io.Discard)
	after, _ := os.ReadFile(out)
	if files, _ := os.ReadDir(filepath.Dir(out)); err == nil || !bytes.Equal(after, file) || len(files) != 1 {
		t.Errorf("an interrupted export gave %v, and left %v", err, files)
	}
}

func TestExportAndWatchRefuseBadInputByName(t *testing.T) {
	dir := t.TempDir()
	out, cut := filepath.Join(dir, "a.gif"), filepath.Join(dir, "cut.replay")
	whole, _ := os.ReadFile(proofFile)
	if err := os.WriteFile(cut, whole[:len(whole)/2], 0o600); err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"--from is from 0":   {"export", proofFile, "-o", out, "--from", "9999999"},
		"--to is from 50":    {"export", proofFile, "-o", out, "--from", "50", "--to", "49"},
		"--scale must be":    {"export", proofFile, "-o", out, "--scale", "9"},
		"not a regular file": {"export", proofFile, "-o", dir},
		"the replay itself":  {"export", cut, "-o", cut},
		"cut off or damaged": {"export", cut, "-o", out},
		"cut.replay: it is":  {"watch", cut},
	} {
		if err := execute(t.Context(), append([]string{"replay"}, args...), io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", args, err, want)
		}
	}
}
