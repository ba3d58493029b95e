#include <raylib.h>

// A Vertex is a platform.Vertex.
typedef struct {
	float x, y;
	Color color;
	float u, v;
} Vertex;

// The most quads that raylib's 16-bit indices reach.
#define QUADS_PER_CALL 16384

// A Batch is the one vertex buffer that all quads go through.
typedef struct {
	unsigned int array, vertices, indices;
	int next_quad; // where in the buffer the next quads go
} Batch;

// Factors are OpenGL's blend factors.
typedef struct {
	int source, target, source_alpha, target_alpha;
} Factors;

Batch load_batch(const unsigned short *indices);
void unload_batch(Batch *batch);
void draw_batch(Batch *batch, Texture target, Texture texture, Factors blend, const Vertex *vertices, int quads);
