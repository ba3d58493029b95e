package e2e

import (
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
)

// removeSpeakers leaves either back end with no device to open.
func removeSpeakers(t *testing.T) {
	t.Helper()
	t.Setenv("SDL_AUDIODRIVER", "alsa")
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(t.TempDir(), "none"))
	t.Setenv("ALSA_CONFIG_PATH", os.DevNull)
}

// listen makes a pipe the only audio device, and returns a way to ask for the loudest sample so far.
// A file would take sound as fast as it could be mixed; the pipe is emptied at the pace of a real device.
func listen(t *testing.T) (peak func() int32) {
	t.Helper()
	dir := t.TempDir()
	path, configuration := filepath.Join(dir, "speakers"), filepath.Join(dir, "alsa.conf")
	platformtest.Run(t, "mkfifo", path)
	pipe, err := os.OpenFile(path, os.O_RDWR, 0) // open for writing too, so that it outlasts each writer
	must(t, err)
	t.Cleanup(func() { must(t, pipe.Close()) })
	must(t, os.WriteFile(configuration, fmt.Appendf(nil,
		`pcm.!default { type plug; slave { format S16_LE; pcm { type file; file %q; slave.pcm { type null } } } }`, path), 0o600))
	t.Setenv("ALSA_CONFIG_PATH", configuration)
	var loudest atomic.Int32
	go hear(pipe, &loudest)
	return loudest.Load
}

func hear(pipe io.Reader, loudest *atomic.Int32) {
	const blocksPerSecond = 50
	block := make([]int16, platform.SampleRate*platform.Channels/blocksPerSecond)
	for binary.Read(pipe, binary.LittleEndian, block) == nil {
		loudest.Store(max(loudest.Load(), int32(slices.Max(block))))
		time.Sleep(time.Second / blocksPerSecond)
	}
}
