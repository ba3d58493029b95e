//go:build raylib

package raylib

// #include <raylib.h>
import "C"

import (
	"image"
	"image/draw"
	"unsafe"
)

func setIcon(icon image.Image) {
	size := icon.Bounds().Size()
	picture := C.GenImageColor(C.int(size.X), C.int(size.Y), C.Color{})
	defer C.UnloadImage(picture)
	stride := 4 * size.X
	pixels := &image.NRGBA{Pix: unsafe.Slice((*byte)(picture.data), stride*size.Y), Stride: stride, Rect: icon.Bounds()}
	draw.Draw(pixels, pixels.Rect, icon, pixels.Rect.Min, draw.Src)
	C.SetWindowIcon(picture)
}
