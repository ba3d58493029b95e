//go:build raylib

// Package bare is the baseline that drawing is timed against: rlgl's calls for each vertex, made from C so that
// cgo costs it nothing. Only benchmarks use it.
package bare

/*
#cgo pkg-config: raylib
#include "../batch.h"
#include <rlgl.h>

static void draw(unsigned int texture, const Vertex *vertices, int quads) {
	rlSetTexture(texture);
	rlBegin(RL_QUADS);
	for (const Vertex *v = vertices; v < vertices + 4 * quads; v += 4) {
		rlColor4ub(v->color.r, v->color.g, v->color.b, v->color.a);
		for (int corner = 0; corner < 4; corner++) {
			rlTexCoord2f(v[corner].u, v[corner].v);
			rlVertex2f(v[corner].x, v[corner].y);
		}
	}
	rlEnd();
	rlSetTexture(0);
	rlDrawRenderBatchActive();
}
*/
import "C"

import (
	"errors"
	"unsafe"

	"threeroads/internal/platform"
)

// New returns a function that draws quads on the open window's target, from a texture of its own.
func New() (func([]platform.Quad), error) {
	texture := C.rlLoadTexture(nil, 16, 16, C.PIXELFORMAT_UNCOMPRESSED_R8G8B8A8, 1)
	if texture == 0 {
		return nil, errors.New("the graphics driver made no texture for the baseline")
	}
	return func(quads []platform.Quad) {
		C.draw(texture, (*C.Vertex)(unsafe.Pointer(&quads[0])), C.int(len(quads)))
	}, nil
}
