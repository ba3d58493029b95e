// A window program has no console until it asks for its parent's. This asks before Go's runtime starts,
// because that reads the standard handles once, and because attaching forgets the handler of Ctrl+C.

#include <windows.h>

// redirected returns the file or pipe that a stream has been sent to, or NULL.
static HANDLE redirected(DWORD stream) {
	HANDLE handle = GetStdHandle(stream);
	return GetFileType(handle) == FILE_TYPE_UNKNOWN ? NULL : handle;
}

__attribute__((constructor)) static void attach_console(void) {
	HANDLE out = redirected(STD_OUTPUT_HANDLE), err = redirected(STD_ERROR_HANDLE);
	if (AttachConsole(ATTACH_PARENT_PROCESS)) {
		HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
		SetStdHandle(STD_OUTPUT_HANDLE, out ? out : screen);
		SetStdHandle(STD_ERROR_HANDLE, err ? err : screen);
	}
	DWORD mode; // progress is one line, cleared by an escape code
	if (GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode)) {
		SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
	}
}
