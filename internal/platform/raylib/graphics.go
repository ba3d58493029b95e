//go:build raylib

package raylib

/*
#include "batch.h"
#include <rlgl.h>
*/
import "C"

import (
	"errors"
	"image"
	"unsafe"

	"threeroads/internal/platform"
)

// Quads go to the card as they are, so this fails to compile if the two vertices differ in size.
var _ [C.sizeof_Vertex]byte = [unsafe.Sizeof(platform.Vertex{})]byte{}

const pixelFormat = C.PIXELFORMAT_UNCOMPRESSED_R8G8B8A8

// raylib's ready-made blend modes all treat the target's alpha otherwise than the platform promises.
var blendFactors = [...]C.Factors{
	platform.BlendAlpha:    {C.RL_SRC_ALPHA, C.RL_ONE_MINUS_SRC_ALPHA, C.RL_ONE, C.RL_ONE_MINUS_SRC_ALPHA},
	platform.BlendAdd:      {C.RL_SRC_ALPHA, C.RL_ONE, C.RL_ZERO, C.RL_ONE},
	platform.BlendMultiply: {C.RL_ZERO, C.RL_SRC_COLOR, C.RL_ZERO, C.RL_ONE},
}

func loadBatch() C.Batch {
	indices := platform.GrowIndices[C.ushort](nil, C.QUADS_PER_CALL)
	return C.load_batch(&indices[0])
}

func (w *window) NewTexture(pixels *image.NRGBA) (platform.Texture, error) {
	texture, err := loadTexture(pixels.Rect.Size())
	if err != nil {
		return 0, err
	}
	// raylib takes no stride, so the rows of a part of an image go one at a time.
	rows := 1
	if pixels.Stride == 4*pixels.Rect.Dx() {
		rows = pixels.Rect.Dy()
	}
	for y := 0; y < pixels.Rect.Dy(); y += rows {
		C.rlUpdateTexture(texture.id, 0, C.int(y), texture.width, C.int(rows), pixelFormat, unsafe.Pointer(&pixels.Pix[y*pixels.Stride]))
	}
	return w.textures.Add(C.RenderTexture{texture: texture}), nil
}

// NewTarget does without LoadRenderTexture, which adds a depth buffer.
func (w *window) NewTarget(width, height int) (platform.Texture, error) {
	texture, err := loadTexture(image.Pt(width, height))
	if err != nil {
		return 0, err
	}
	defer w.SetTarget(w.target)
	target := C.RenderTexture{id: C.rlLoadFramebuffer(), texture: texture}
	C.rlFramebufferAttach(target.id, texture.id, C.RL_ATTACHMENT_COLOR_CHANNEL0, C.RL_ATTACHMENT_TEXTURE2D, 0)
	if !C.rlFramebufferComplete(target.id) {
		C.UnloadRenderTexture(target)
		return 0, errors.New("the graphics driver cannot draw into a texture")
	}
	C.BeginTextureMode(target)
	w.Clear(platform.Color{})
	return w.textures.Add(target), nil
}

func loadTexture(size image.Point) (C.Texture, error) {
	if err := platform.CheckTextureSize(size); err != nil {
		return C.Texture{}, err
	}
	texture := C.Texture{width: C.int(size.X), height: C.int(size.Y), mipmaps: 1, format: pixelFormat}
	if texture.id = C.rlLoadTexture(nil, texture.width, texture.height, pixelFormat, 1); texture.id == 0 {
		return C.Texture{}, errors.New("the graphics driver made no texture")
	}
	C.SetTextureWrap(texture, C.TEXTURE_WRAP_CLAMP)
	return texture, nil
}

func (w *window) FreeTexture(texture platform.Texture) {
	if freed := w.textures.Remove(texture); freed.id == 0 {
		C.UnloadTexture(freed.texture)
	} else {
		C.UnloadRenderTexture(freed)
		w.SetTarget(w.target)
	}
}

func (w *window) SetTarget(target platform.Texture) {
	w.target = target
	C.BeginTextureMode(w.textures[target])
}

func (w *window) Clear(color platform.Color) {
	C.ClearBackground(C.Color{C.uchar(color.R), C.uchar(color.G), C.uchar(color.B), C.uchar(color.A)})
}

func (w *window) Draw(texture platform.Texture, blend platform.Blend, quads []platform.Quad) {
	if len(quads) > 0 {
		C.draw_batch(&w.batch, w.textures[w.target].texture, w.textures[texture].texture, blendFactors[blend],
			(*C.Vertex)(unsafe.Pointer(&quads[0])), C.int(len(quads)))
	}
}

func (w *window) ReadCanvas() (*image.NRGBA, error) {
	canvas := w.textures[platform.Canvas].texture
	pixels := C.rlReadTexturePixels(canvas.id, canvas.width, canvas.height, pixelFormat)
	w.SetTarget(w.target)
	if pixels == nil {
		return nil, errors.New("the graphics driver cannot read the canvas")
	}
	defer C.MemFree(pixels)
	picture := image.NewNRGBA(image.Rect(0, 0, platform.CanvasWidth, platform.CanvasHeight))
	copy(picture.Pix, unsafe.Slice((*byte)(pixels), len(picture.Pix)))
	platform.MakeOpaque(picture)
	return picture, nil
}
