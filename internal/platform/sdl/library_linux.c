//go:build !raylib

// SDL brings fifty libraries with it, which take longer to load than most commands take to run. So the executable
// defines the functions that it calls itself, the linker finds no need for SDL, and load_library fetches it on demand.

#define DECLSPEC __attribute__((visibility("hidden"))) // other libraries must not find ours in place of SDL's

#include <SDL.h>
#include <dlfcn.h>

#define FORWARD(result, name, parameters, arguments) \
	static __typeof__(name) *real_##name;            \
	result name parameters { return real_##name arguments; }
#include "functions.h"
#undef FORWARD

// load_library returns NULL, or why it failed.
const char *load_library(void) {
	void *library = dlopen("libSDL2-2.0.so.0", RTLD_LAZY);
	if (!library) return dlerror();
#define FORWARD(result, name, parameters, arguments) \
	if (!(real_##name = dlsym(library, #name))) return dlerror();
#include "functions.h"
	return NULL;
}
