package art_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"threeroads/internal/art"
)

const remedy = "run go generate ./resources"

func TestTheCheckedInAtlasMatchesItsSources(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the atlas is generated on amd64: other processors fuse multiply and add, which moves a few pixels")
	}
	resources := os.DirFS("../../resources")
	for _, name := range art.Pages() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page, err := art.Paint(resources, name)
			if err != nil {
				t.Fatal(err)
			}
			want, err := art.Pack(name, page)
			if err != nil {
				t.Fatal(err)
			}
			if string(read(t, resources, want.IndexPath)) != want.Index {
				t.Errorf("%s is stale: %s", want.IndexPath, remedy)
			}
			expectPictures(t, resources, want.Pictures)
		})
	}
}

func TestTheCheckedInIconsMatchTheirSource(t *testing.T) {
	resources := os.DirFS("../../resources")
	want, err := art.Icons(resources)
	if err != nil {
		t.Fatal(err)
	}
	expectPictures(t, resources, want)
}

// expectPictures compares pixels, because the bytes of a PNG change with Go's compressor.
func expectPictures(t *testing.T, resources fs.FS, want map[string]*image.NRGBA) {
	t.Helper()
	for file, picture := range want {
		got, err := png.Decode(bytes.NewReader(read(t, resources, file)))
		if err != nil {
			t.Fatal(err)
		}
		if !samePixels(got, picture) {
			t.Errorf("%s is stale: %s", file, remedy)
		}
	}
}

func samePixels(got image.Image, want *image.NRGBA) bool {
	if got.Bounds() != want.Rect {
		return false
	}
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			if color.NRGBAModel.Convert(got.At(x, y)) != want.At(x, y) {
				return false
			}
		}
	}
	return true
}

func read(t *testing.T, files fs.FS, name string) []byte {
	t.Helper()
	data, err := fs.ReadFile(files, name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTwoSourcesMayNotShareASpriteName(t *testing.T) {
	twin := &fstest.MapFile{Data: []byte("# twin\n8\n")}
	_, err := art.Paint(fstest.MapFS{"art/sprites/ruin/a.txt": twin, "art/sprites/teis/b.txt": twin}, "teis")
	if err == nil || !strings.Contains(err.Error(), "ruin/a.txt") || !strings.Contains(err.Error(), "teis/b.txt") {
		t.Errorf("got %v, want an error that names both files", err)
	}
}

func TestAnUnknownPageIsRefusedWithTheChoices(t *testing.T) {
	if _, err := art.Paint(fstest.MapFS{}, "moon"); err == nil || !strings.Contains(err.Error(), "teis") {
		t.Errorf("got %v, want a list of the pages", err)
	}
}
