package clip

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func paint(size image.Point, at func(x, y int) color.NRGBA) *image.NRGBA {
	picture := image.NewNRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		picture.SetNRGBA(i%size.X, i/size.X, at(i%size.X, i/size.X))
	}
	return picture
}

func encode(scale int, pictures ...*image.NRGBA) ([]byte, error) {
	var file bytes.Buffer
	w := NewWriter(&file, pictures[0].Rect.Size(), scale)
	for i, picture := range pictures {
		if err := w.Add(picture, 3+i); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return file.Bytes(), err
}

// shown writes pictures, and returns what the standard library's reader shows after each.
func shown(t rapid.TB, scale int, pictures ...*image.NRGBA) (screens []*image.NRGBA) {
	file, err := encode(scale, pictures...)
	decoded, readErr := gif.DecodeAll(bytes.NewReader(file))
	if err := errors.Join(err, readErr); err != nil || len(decoded.Image) != len(pictures) || decoded.LoopCount != 0 {
		t.Fatalf("not a looping GIF of %d frames: %v", len(pictures), err)
	}
	screen := image.NewNRGBA(image.Rect(0, 0, decoded.Config.Width, decoded.Config.Height))
	for i, frame := range decoded.Image {
		if decoded.Delay[i] != 3+i {
			t.Fatalf("frame %d lasts %d", i, decoded.Delay[i])
		}
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		screens = append(screens, &image.NRGBA{Pix: slices.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect})
	}
	return screens
}

func TestPicturesOfFewColoursComeBackExactlyAtAnyScale(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(1, 30).Draw(t, "width"), rapid.IntRange(1, 6).Draw(t, "height"))
		scale := rapid.IntRange(1, 4).Draw(t, "scale")
		var pictures []*image.NRGBA
		for _, edge := range rapid.SliceOfN(rapid.IntRange(0, 35), 1, 4).Draw(t, "edges") {
			pictures = append(pictures, paint(size, func(x, y int) color.NRGBA {
				return color.NRGBA{uint8(min(x, edge) / 4 * 30), uint8(y * 40), uint8(edge / 30 * 200), 255}
			}))
		}
		for i, screen := range shown(t, scale, pictures...) {
			want := paint(size.Mul(scale), func(x, y int) color.NRGBA { return pictures[i].NRGBAAt(x/scale, y/scale) })
			if !bytes.Equal(screen.Pix, want.Pix) {
				t.Fatalf("frame %d differs", i)
			}
		}
	})
}

func sky(blue uint8) *image.NRGBA {
	return paint(image.Pt(128, 128), func(x, y int) color.NRGBA {
		if x == 60 && y == 60 {
			return color.NRGBA{255, 220, 0, 255}
		}
		return color.NRGBA{uint8(x), uint8(y), blue, 255}
	})
}

func TestManyColoursStayCloseEvenOneLonePixelAndAfterACut(t *testing.T) {
	pictures := []*image.NRGBA{sky(200), sky(40)}
	for i, screen := range shown(t, 1, pictures...) {
		for at := 0; at < len(screen.Pix); at += 4 {
			if got, want := rgb(screen.Pix[at:]), rgb(pictures[i].Pix[at:]); got.distance(want) > 12*12 {
				t.Fatalf("frame %d shows %v for %v", i, got, want)
			}
		}
	}
}

func TestAFrameThatDoesNotChangeCostsLittleMoreThanItsPalette(t *testing.T) {
	one, _ := encode(1, sky(9))
	two, _ := encode(1, sky(9), sky(9))
	if cost := len(two) - len(one); cost <= 0 || cost > 3*256+300 {
		t.Errorf("it costs %d bytes, and the first %d", cost, len(one))
	}
}

func TestAFailedWriteIsReportedAtOnce(t *testing.T) {
	reader, writer := io.Pipe()
	_ = reader.Close() // it never fails
	if err := NewWriter(writer, sky(0).Rect.Size(), 1).Add(sky(0), 5); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
