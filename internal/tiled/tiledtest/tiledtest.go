// Package tiledtest gives tests the outside sample maps, Tiled's own programs, and a way to compare pictures.
package tiledtest

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Outside returns a path within the outside test data, or skips the test if there is none.
func Outside(t testing.TB, parts ...string) string {
	t.Helper()
	folder := os.Getenv("THREEROADS_TESTDATA")
	if folder == "" {
		t.Skip("THREEROADS_TESTDATA does not name the folder of outside test data")
	}
	return filepath.Join(append([]string{folder}, parts...)...)
}

// Sample is a map from another project.
type Sample struct {
	Name, Path string
	Refused    bool
	Features   []string
}

// Samples lists the outside maps.
func Samples(t testing.TB) (samples []Sample) {
	t.Helper()
	for _, row := range strings.Split(strings.TrimSpace(Read(t, Outside(t, "tiled", "index.tsv"))), "\n")[1:] {
		fields := strings.Split(row, "\t")
		samples = append(samples, Sample{fields[0], Outside(t, "tiled", fields[0]), fields[1] == "refuse", strings.Split(fields[2], ",")})
	}
	return samples
}

// Run runs tiled or tmxrasterizer with no display, or skips the test if it is not installed.
func Run(t testing.TB, program string, args ...string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("%s is not installed", program)
	}
	home, command := t.TempDir(), exec.Command(program, args...)
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_RUNTIME_DIR="+home)
	if said, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s %q: %v: %s", program, args, err, said)
	}
}

// Read returns a file's text.
func Read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Folder returns a new folder with these files in it.
func Folder(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// PNG returns the file of an opaque picture in which neighbouring pixels differ, or of a translucent one.
func PNG(t testing.TB, width, height int, translucent bool) string {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y := i%width, i/width
		copy(picture.Pix[4*i:], []byte{byte(x * 37), byte(y * 53), byte(x*y + 90), 255})
		if translucent {
			picture.Pix[4*i+3] = byte(x*29 + y*71)
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// Picture decodes a PNG file, with its colours multiplied by their alpha.
func Picture(t testing.TB, path string) *image.RGBA {
	t.Helper()
	decoded, err := png.Decode(strings.NewReader(Read(t, path)))
	if err != nil {
		t.Fatal(path, err)
	}
	pixels := image.NewRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	return pixels
}

// WantAlike fails unless two PNG files are within 2/255 of each other at every pixel.
func WantAlike(t testing.TB, gotPath, wantPath string) {
	t.Helper()
	got, want := Picture(t, gotPath), Picture(t, wantPath)
	if got.Rect != want.Rect {
		t.Fatalf("the picture is %v, want %v", got.Rect, want.Rect)
	}
	for i := range got.Pix {
		if difference := int(got.Pix[i]) - int(want.Pix[i]); max(difference, -difference) > 2 {
			x, y := i/4%got.Rect.Dx(), i/4/got.Rect.Dx()
			t.Fatalf("pixel %d,%d is %v, want %v", x, y, got.At(x, y), want.At(x, y))
		}
	}
}
