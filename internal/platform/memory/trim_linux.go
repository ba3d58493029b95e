package memory

/*
#include <malloc.h>

// glibc keeps what a graphics driver frees, whole textures included, until it is asked for it.
static void trim_heap(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

func trimC() { C.trim_heap() }
