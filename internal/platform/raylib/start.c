//go:build raylib

// raylib tells of some failures only in its log, so the log is read here, and never printed.

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include "start.h"

static jmp_buf *abandon; // set while the window is opening
static char cause[256];
static bool null_device;

static void read_log(int level, const char *format, va_list arguments) {
	char line[sizeof cause];
	vsnprintf(line, sizeof line, format, arguments);
	if (strstr(line, "miniaudio | Null")) null_device = true;
	if (!abandon || level < LOG_WARNING) return;

	if (strstr(line, "GLFW: Error") || !cause[0]) strcpy(cause, line);
	// After one of these, raylib 5.5 carries on without OpenGL and crashes.
	if (level == LOG_FATAL || strstr(line, "GLFW: Failed to initialize") || strstr(line, "Failed to determine Monitor")) {
		longjmp(*abandon, 1);
	}
}

const char *start_window(int width, int height) {
	jmp_buf here;
	SetTraceLogCallback(read_log);
	cause[0] = '\0';
	abandon = &here;
	if (setjmp(here) == 0) InitWindow(width, height, "");
	abandon = NULL;
	return IsWindowReady() ? NULL : cause;
}

bool start_audio(void) {
	null_device = false;
	InitAudioDevice();
	// With no device, raylib plays into one that discards the sound, and calls that success.
	if (null_device) CloseAudioDevice();
	return IsAudioDeviceReady();
}
