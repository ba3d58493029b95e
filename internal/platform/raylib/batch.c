//go:build raylib

#include <stddef.h>

#include "batch.h"

#define RAYMATH_STATIC_INLINE
#include <raymath.h>
#include <rlgl.h>

enum {
	QUAD_BYTES = 4 * sizeof(Vertex),
	// Each batch goes after the last, so that the card is not still reading the part that is written.
	BUFFER_QUADS = 4 * QUADS_PER_CALL,
};

Batch load_batch(const unsigned short *indices) {
	Batch batch = {.array = rlLoadVertexArray()};
	rlEnableVertexArray(batch.array);
	batch.vertices = rlLoadVertexBuffer(NULL, BUFFER_QUADS * QUAD_BYTES, true);
	batch.indices = rlLoadVertexBufferElement(indices, 6 * QUADS_PER_CALL * sizeof *indices, false);
	rlDisableVertexArray();
	return batch;
}

void unload_batch(Batch *batch) {
	rlUnloadVertexArray(batch->array);
	rlUnloadVertexBuffer(batch->vertices);
	rlUnloadVertexBuffer(batch->indices);
}

static void set_attribute(int name, int size, int type, int offset) {
	int location = rlGetShaderLocsDefault()[name];
	rlSetVertexAttribute(location, size, type, type == RL_UNSIGNED_BYTE, sizeof(Vertex), offset);
	rlEnableVertexAttribute(location);
}

static void set_state(Texture target, Texture texture, Factors blend) {
	rlSetBlendFactorsSeparate(blend.source, blend.target, blend.source_alpha, blend.target_alpha, RL_FUNC_ADD, RL_FUNC_ADD);
	rlSetBlendMode(RL_BLEND_CUSTOM_SEPARATE);
	rlViewport(0, 0, target.width, target.height); // a resize of the window changes it

	// raylib's own projection leaves a target upside down. This one stores the top row first, as in any texture.
	const int *locations = rlGetShaderLocsDefault();
	rlEnableShader(rlGetShaderIdDefault());
	rlSetUniformMatrix(locations[RL_SHADER_LOC_MATRIX_MVP], MatrixOrtho(0, target.width, 0, target.height, -1, 1));
	rlSetUniform(locations[RL_SHADER_LOC_COLOR_DIFFUSE], (float[]){1, 1, 1, 1}, RL_SHADER_UNIFORM_VEC4, 1);
	rlEnableTexture(texture.id);
}

void draw_batch(Batch *batch, Texture target, Texture texture, Factors blend, const Vertex *vertices, int quads) {
	set_state(target, texture, blend);
	rlEnableVertexArray(batch->array);
	rlEnableVertexBufferElement(batch->indices);
	while (quads > 0) {
		int count = quads < QUADS_PER_CALL ? quads : QUADS_PER_CALL;
		if (batch->next_quad + count > BUFFER_QUADS) batch->next_quad = 0;
		int start = batch->next_quad * QUAD_BYTES;

		rlUpdateVertexBuffer(batch->vertices, vertices, count * QUAD_BYTES, start);
		set_attribute(RL_SHADER_LOC_VERTEX_POSITION, 2, RL_FLOAT, start + offsetof(Vertex, x));
		set_attribute(RL_SHADER_LOC_VERTEX_COLOR, 4, RL_UNSIGNED_BYTE, start + offsetof(Vertex, color));
		set_attribute(RL_SHADER_LOC_VERTEX_TEXCOORD01, 2, RL_FLOAT, start + offsetof(Vertex, u));
		rlDrawVertexArrayElements(0, 6 * count, NULL);

		batch->next_quad += count;
		vertices += 4 * count;
		quads -= count;
	}
	rlDisableVertexArray();
}
