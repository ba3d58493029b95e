#include <raylib.h>

// start_window returns NULL, or why the window could not be opened.
const char *start_window(int width, int height);

// start_audio returns whether there is a real device to play on.
bool start_audio(void);
