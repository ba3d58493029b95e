//go:build !raylib

package sdl

// #include <SDL.h>
import "C"

import (
	"image"
	"unsafe"

	"threeroads/internal/platform"
)

// Quads go to SDL as they are, so this fails to compile if the two vertices differ in size.
var _ [C.sizeof_SDL_Vertex]byte = [unsafe.Sizeof(platform.Vertex{})]byte{}

var blendModes = [...]C.SDL_BlendMode{
	platform.BlendAlpha:    C.SDL_BLENDMODE_BLEND,
	platform.BlendAdd:      C.SDL_BLENDMODE_ADD,
	platform.BlendMultiply: C.SDL_BLENDMODE_MOD,
}

func (w *window) NewTexture(pixels *image.NRGBA) (platform.Texture, error) {
	texture, err := w.createTexture(pixels.Rect.Size(), C.SDL_TEXTUREACCESS_STATIC)
	if err != nil {
		return 0, err
	}
	if C.SDL_UpdateTexture(texture, nil, unsafe.Pointer(&pixels.Pix[0]), C.int(pixels.Stride)) != 0 {
		defer C.SDL_DestroyTexture(texture)
		return 0, lastError("filling a texture")
	}
	return w.textures.Add(texture), nil
}

func (w *window) NewTarget(width, height int) (platform.Texture, error) {
	texture, err := w.createTexture(image.Pt(width, height), C.SDL_TEXTUREACCESS_TARGET)
	if err != nil {
		return 0, err
	}
	previous := C.SDL_GetRenderTarget(w.renderer)
	C.SDL_SetRenderTarget(w.renderer, texture)
	w.Clear(platform.Color{})
	C.SDL_SetRenderTarget(w.renderer, previous)
	return w.textures.Add(texture), nil
}

func (w *window) createTexture(size image.Point, access C.int) (*C.SDL_Texture, error) {
	if err := platform.CheckTextureSize(size); err != nil {
		return nil, err
	}
	texture := C.SDL_CreateTexture(w.renderer, C.SDL_PIXELFORMAT_RGBA32, access, C.int(size.X), C.int(size.Y))
	if texture == nil {
		return nil, lastError("making a texture")
	}
	return texture, nil
}

func (w *window) FreeTexture(texture platform.Texture) {
	C.SDL_DestroyTexture(w.textures.Remove(texture))
}

func (w *window) SetTarget(target platform.Texture) {
	w.check(C.SDL_SetRenderTarget(w.renderer, w.textures[target]), "setting the target")
}

func (w *window) Clear(color platform.Color) {
	C.SDL_SetRenderDrawColor(w.renderer, C.Uint8(color.R), C.Uint8(color.G), C.Uint8(color.B), C.Uint8(color.A))
	w.check(C.SDL_RenderClear(w.renderer), "clearing")
}

func (w *window) Draw(texture platform.Texture, blend platform.Blend, quads []platform.Quad) {
	if len(quads) == 0 {
		return
	}
	w.indices = platform.GrowIndices(w.indices, len(quads))
	C.SDL_SetTextureBlendMode(w.textures[texture], blendModes[blend])
	w.check(C.SDL_RenderGeometry(w.renderer, w.textures[texture],
		(*C.SDL_Vertex)(unsafe.Pointer(&quads[0])), C.int(len(quads)*len(quads[0])),
		(*C.int)(&w.indices[0]), C.int(len(quads)*platform.IndicesPerQuad)), "drawing")
}

func (w *window) ReadCanvas() (*image.NRGBA, error) {
	previous := C.SDL_GetRenderTarget(w.renderer)
	defer C.SDL_SetRenderTarget(w.renderer, previous)
	w.SetTarget(platform.Canvas)
	picture := image.NewNRGBA(image.Rect(0, 0, platform.CanvasWidth, platform.CanvasHeight))
	w.check(C.SDL_RenderReadPixels(w.renderer, nil, C.SDL_PIXELFORMAT_RGBA32,
		unsafe.Pointer(&picture.Pix[0]), C.int(picture.Stride)), "reading the canvas")
	if w.drawError != nil {
		return nil, w.drawError
	}
	platform.MakeOpaque(picture)
	return picture, nil
}

// check keeps the first failure. A bad frame is no reason to end a game, but a screenshot of one is an error.
func (w *window) check(status C.int, doing string) {
	if status != 0 && w.drawError == nil {
		w.drawError = lastError(doing)
	}
}
