package tiled

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif" // the formats that a map's images may be in
	_ "image/jpeg"
	_ "image/png"
	"io"
	"strings"

	_ "golang.org/x/image/bmp" // likewise

	"threeroads/internal/fault"
	"threeroads/internal/tiled/tree"
)

// Image is a picture: a file, by its path as written, or one held in the map.
type Image struct {
	Source        string
	Width, Height int // as written, which may be wrong or zero

	data string      // the file's bytes, once linked
	size image.Point // its true size, once linked
	key  color.NRGBA // the colour that stands for transparent, if it is opaque
	file string      // the file that names it
	kept *tree.Node
}

// ErrUnread is why an image that failed to link cannot be decoded.
var ErrUnread = errors.New("it has not been read")

// Empty reports whether there is no picture.
func (i Image) Empty() bool { return i.Source == "" && i.data == "" }

// Size returns a linked image's true size, or zero if it could not be read.
func (i Image) Size() image.Point { return i.size }

// Identity is equal between images that have the same pixels. It can be a map's key.
type Identity struct {
	data string
	key  color.NRGBA
}

// Identity returns what tells a linked image from others.
func (i Image) Identity() Identity { return Identity{i.data, i.key} }

// Decode returns a linked image's pixels, with its transparent colour cleared.
func (i Image) Decode() (*image.NRGBA, error) {
	if i.size == (image.Point{}) {
		return nil, i.problem(ErrUnread)
	}
	decoded, _, err := image.Decode(strings.NewReader(i.data))
	if err != nil {
		return nil, i.problem(err)
	}
	pixels, ready := decoded.(*image.NRGBA)
	if !ready {
		pixels = image.NewNRGBA(image.Rectangle{Max: i.size})
		draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	}
	for at := 0; at < len(pixels.Pix) && i.key.A > 0; at += 4 {
		if pixel := pixels.Pix[at:][:4]; [4]byte(pixel) == [4]byte{i.key.R, i.key.G, i.key.B, i.key.A} {
			clear(pixel)
		}
	}
	return pixels, nil
}

func (i *Image) measure() error {
	config, _, err := image.DecodeConfig(strings.NewReader(i.data))
	if i.size = image.Pt(config.Width, config.Height); errors.Is(err, image.ErrFormat) {
		return errors.New("it is not a PNG, JPEG, GIF or BMP")
	} else if err == nil && min(i.size.X, i.size.Y) < 1 {
		return errors.New("it has no pixels")
	}
	return err
}

func (i Image) problem(err error) error {
	err = fmt.Errorf("image %q cannot be read: %w", cmp.Or(i.Source, "within the map"), err)
	return &Error{File: i.file, Line: cmp.Or(i.kept, &tree.Node{}).Line, Err: fault.BadImage.About(i.Source, err)}
}

func readImage(owner element) (i Image) {
	owner.takeAll("image", func(e element) {
		i = Image{Source: e.Get("source"), Width: e.whole("width"), Height: e.whole("height"), key: e.color("trans", color.NRGBA{}), kept: e.Node}
		e.takeAll("data", func(data element) {
			e.Absorb(data.Node)
			decoded, err := io.ReadAll(decodeBase64(data.Text))
			if i.data = string(decoded); err != nil {
				data.failf("the image's data cannot be unpacked: %w", err)
			}
		})
	})
	return i
}

func (w writer) image(owner *tree.Node, i Image) {
	if i.Empty() && i.kept == nil {
		return
	}
	n := i.kept.Clone("image")
	put(n, "source", i.Source, "")
	putNumber(n, "width", float64(i.Width), 0)
	putNumber(n, "height", float64(i.Height), 0)
	if i.data != "" && (i.Source == "" || w.packed) {
		n.Unset("source")
		n.Add("data").Set("encoding", "base64").Text = base64.StdEncoding.AppendEncode(nil, []byte(i.data))
	}
	owner.Children = append(owner.Children, n)
}
