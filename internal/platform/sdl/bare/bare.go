//go:build !raylib

// Package bare is the baseline that drawing is timed against: one SDL_RenderGeometry call. Only benchmarks use it.
package bare

/*
#cgo pkg-config: sdl2
#include <SDL.h>
*/
import "C"

import (
	"fmt"
	"unsafe"

	"threeroads/internal/platform"
)

// New returns a function that draws quads on the open window's target, from a texture of its own.
func New() (func([]platform.Quad), error) {
	renderer := C.SDL_GetRenderer(C.SDL_GL_GetCurrentWindow())
	texture := C.SDL_CreateTexture(renderer, C.SDL_PIXELFORMAT_RGBA32, C.SDL_TEXTUREACCESS_STATIC, 16, 16)
	if texture == nil {
		return nil, fmt.Errorf("the baseline needs an open OpenGL window: %s", C.GoString(C.SDL_GetError()))
	}
	C.SDL_SetTextureBlendMode(texture, C.SDL_BLENDMODE_BLEND)
	var indices []C.int
	return func(quads []platform.Quad) {
		indices = platform.GrowIndices(indices, len(quads))
		C.SDL_RenderGeometry(renderer, texture, (*C.SDL_Vertex)(unsafe.Pointer(&quads[0])), C.int(4*len(quads)),
			&indices[0], C.int(platform.IndicesPerQuad*len(quads)))
	}, nil
}
