//go:build !raylib

package sdl

// #include <SDL.h>
import "C"

import (
	"image"
	"image/draw"
	"unsafe"
)

// setIcon leaves the system's own icon in place if it fails.
func (w *window) setIcon(icon image.Image) {
	size := icon.Bounds().Size()
	surface := C.SDL_CreateRGBSurfaceWithFormat(0, C.int(size.X), C.int(size.Y), 32, C.SDL_PIXELFORMAT_RGBA32)
	if surface == nil {
		return
	}
	defer C.SDL_FreeSurface(surface)
	stride := int(surface.pitch)
	pixels := &image.NRGBA{Pix: unsafe.Slice((*byte)(surface.pixels), stride*size.Y), Stride: stride, Rect: icon.Bounds()}
	draw.Draw(pixels, pixels.Rect, icon, pixels.Rect.Min, draw.Src)
	C.SDL_SetWindowIcon(w.handle, surface)
}
