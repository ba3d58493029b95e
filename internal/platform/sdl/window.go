//go:build !raylib

// Package sdl implements the platform on SDL 2.26 or later.
package sdl

/*
#cgo pkg-config: sdl2
#include <stdlib.h>
#include <SDL.h>
*/
import "C"

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"runtime/cgo"
	"unsafe"

	"threeroads/internal/platform"
)

type window struct {
	handle   *C.SDL_Window
	renderer *C.SDL_Renderer
	scaling  platform.Scaling
	resize   *int // the scale to take when fullscreen is left, if any

	textures  platform.Textures[*C.SDL_Texture]
	indices   []int32
	drawError error // the first, kept for ReadCanvas to report

	events  []platform.Event
	labels  platform.Labels
	newPads []platform.PadID                         // opened in the last Poll
	pads    map[platform.PadID]*C.SDL_GameController // nil until the first Poll

	audio   cgo.Handle
	speaker platform.Speaker

	// C reads and writes these. As local variables they would move to the heap on every call.
	event      C.SDL_Event
	size, view C.SDL_Rect
	mode       C.SDL_DisplayMode
}

// Open opens the window.
func Open(config platform.Config) (platform.Window, error) {
	runtime.LockOSThread()
	if err := loadLibrary(); err != nil {
		runtime.UnlockOSThread()
		return nil, err
	}
	w := &window{labels: platform.Labels{}}
	if err := w.open(config); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

func (w *window) open(config platform.Config) error {
	if err := startVideo(config.Hidden); err != nil {
		return err
	}
	C.SDL_GetDisplayUsableBounds(0, &w.size)
	size := platform.WindowSize(config.Scale, image.Pt(int(w.size.w), int(w.size.h)))
	// The window starts hidden because creating a renderer may replace it.
	w.handle = C.SDL_CreateWindow(nil, C.SDL_WINDOWPOS_CENTERED, C.SDL_WINDOWPOS_CENTERED, C.int(size.X), C.int(size.Y),
		C.SDL_WINDOW_RESIZABLE|C.SDL_WINDOW_ALLOW_HIGHDPI|C.SDL_WINDOW_HIDDEN)
	if w.handle == nil {
		return lastError("opening the window")
	}
	if w.renderer = C.SDL_CreateRenderer(w.handle, -1, C.SDL_RENDERER_TARGETTEXTURE); w.renderer == nil {
		return lastError("starting the renderer")
	}
	w.SetTitle(config.Title)
	if config.Icon != nil {
		w.setIcon(config.Icon)
	}
	if !config.Hidden {
		w.SetVSync(!config.NoVSync)
		w.SetFullscreen(config.Fullscreen)
		C.SDL_ShowWindow(w.handle)
	}
	return platform.AddBuiltIns(w)
}

func startVideo(hidden bool) error {
	setHint(C.SDL_HINT_NO_SIGNAL_HANDLERS, "1")                 // signals are Go's
	setHint(C.SDL_HINT_RENDER_BATCHING, "1")                    // even when a driver is named
	setHint(C.SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1")           // as on raylib, the click that gives focus counts
	setHint(C.SDL_HINT_RENDER_SCALE_QUALITY, "nearest")         // pixels stay square
	setHint(C.SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0")   // Nintendo's buttons by position too
	setHint(C.SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0") // leaves the desktop's effects on
	setHint(C.SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2")   // or Windows blurs the picture to scale it
	if hidden && runtime.GOOS == "linux" {
		// This reaches OpenGL with no display. The dummy driver has only the software renderer,
		// which misplaces the pixels of mirrored and turned sprites.
		setHint(C.SDL_HINT_VIDEODRIVER, "offscreen")
		setHint(C.SDL_HINT_RENDER_DRIVER, "opengl")
	}
	if C.SDL_Init(C.SDL_INIT_VIDEO) != 0 {
		return errors.Join(platform.ErrNoDisplay, lastError("starting SDL"))
	}
	// SDL falls back on these without a word, and the game would run where nobody can see it.
	driver := C.GoString(C.SDL_GetCurrentVideoDriver())
	unseen := driver == "offscreen" || driver == "dummy" || driver == "evdev"
	if unseen && !hidden && driver != os.Getenv("SDL_VIDEODRIVER") {
		return platform.ErrNoDisplay
	}
	return nil
}

func (w *window) Present() {
	view := w.scaling.Viewport(w.pixelSize())
	w.view = C.SDL_Rect{C.int(view.Min.X), C.int(view.Min.Y), C.int(view.Dx()), C.int(view.Dy())}
	canvas := w.textures[platform.Canvas]
	C.SDL_SetRenderTarget(w.renderer, nil)
	w.Clear(platform.Color{A: 255})
	C.SDL_SetTextureBlendMode(canvas, C.SDL_BLENDMODE_NONE)
	C.SDL_RenderCopy(w.renderer, canvas, nil, &w.view)
	C.SDL_RenderPresent(w.renderer)
	w.SetTarget(platform.Canvas)
}

func (w *window) pixelSize() image.Point {
	C.SDL_GetWindowSizeInPixels(w.handle, &w.size.w, &w.size.h)
	return image.Pt(int(w.size.w), int(w.size.h))
}

func (w *window) SetScaling(scaling platform.Scaling) { w.scaling = scaling }

func (w *window) SetScale(scale int) {
	if w.resize = &scale; w.Fullscreen() {
		return
	}
	w.resize = nil
	size := platform.WindowSize(scale, w.Desktop())
	centre := C.SDL_WINDOWPOS_CENTERED_MASK | C.SDL_GetWindowDisplayIndex(w.handle)
	C.SDL_RestoreWindow(w.handle) // a maximised window keeps its size
	C.SDL_SetWindowSize(w.handle, C.int(size.X), C.int(size.Y))
	C.SDL_SetWindowPosition(w.handle, centre, centre)
}

func (w *window) Desktop() image.Point {
	C.SDL_GetDisplayUsableBounds(C.SDL_GetWindowDisplayIndex(w.handle), &w.size)
	return image.Pt(int(w.size.w), int(w.size.h))
}

func (w *window) SetTitle(title string) {
	text := C.CString(title)
	defer C.free(unsafe.Pointer(text))
	C.SDL_SetWindowTitle(w.handle, text)
}

func (w *window) ShowPointer(on bool) {
	if on {
		C.SDL_ShowCursor(C.SDL_ENABLE)
	} else {
		C.SDL_ShowCursor(C.SDL_DISABLE)
	}
}

func (w *window) Visible() bool {
	return C.SDL_GetWindowFlags(w.handle)&(C.SDL_WINDOW_HIDDEN|C.SDL_WINDOW_MINIMIZED) == 0
}

func (w *window) SetFullscreen(on bool) {
	var flags C.Uint32
	if on {
		flags = C.SDL_WINDOW_FULLSCREEN_DESKTOP
	}
	C.SDL_SetWindowFullscreen(w.handle, flags)
	if w.resize != nil {
		w.SetScale(*w.resize)
	}
}

func (w *window) Fullscreen() bool {
	return C.SDL_GetWindowFlags(w.handle)&C.SDL_WINDOW_FULLSCREEN != 0
}

func (w *window) SetVSync(on bool) {
	var interval C.int
	if on {
		interval = 1
	}
	C.SDL_RenderSetVSync(w.renderer, interval)
}

func (w *window) RefreshRate() int {
	if C.SDL_GetCurrentDisplayMode(C.SDL_GetWindowDisplayIndex(w.handle), &w.mode) != 0 || w.mode.refresh_rate <= 0 {
		return platform.UsualRefreshRate
	}
	return int(w.mode.refresh_rate)
}

func (w *window) Capabilities() platform.Capabilities {
	return platform.Capabilities{Rumble: true, LayoutLabels: true, BriefClicks: true}
}

func (w *window) Close() {
	if w.renderer != nil {
		C.SDL_DestroyRenderer(w.renderer) // with its textures
	}
	C.SDL_Quit() // closes the window, the pads and the audio device
	if w.audio != 0 {
		w.audio.Delete()
	}
	runtime.UnlockOSThread()
}

func setHint(name, value string) {
	cName, cValue := C.CString(name), C.CString(value)
	defer C.free(unsafe.Pointer(cName))
	defer C.free(unsafe.Pointer(cValue))
	C.SDL_SetHintWithPriority(cName, cValue, C.SDL_HINT_OVERRIDE)
}

func lastError(doing string) error {
	return fmt.Errorf("%s: %s", doing, C.GoString(C.SDL_GetError()))
}
