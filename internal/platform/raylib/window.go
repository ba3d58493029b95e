//go:build raylib

// Package raylib implements the platform on raylib 5.5 or later.
package raylib

/*
#cgo pkg-config: raylib
#include <stdlib.h>
#include "batch.h"
#include "start.h"
#include <rlgl.h>
*/
import "C"

import (
	"fmt"
	"image"
	"runtime"
	"runtime/cgo"
	"unsafe"

	"threeroads/internal/platform"
	"threeroads/internal/platform/raylib/poll"
)

type window struct {
	textures platform.Textures[C.RenderTexture] // a plain texture has no framebuffer id
	target   platform.Texture
	batch    C.Batch
	scaling  platform.Scaling
	resize   *int // the scale to take when fullscreen is left, if any

	sample  poll.Sample
	tracker poll.Tracker
	labels  platform.Labels

	speaker platform.Speaker
	audio   cgo.Handle
}

// Open opens the window.
func Open(config platform.Config) (platform.Window, error) {
	runtime.LockOSThread()
	// It starts hidden, until the screen's size is known. Without ALWAYS_RUN, polling blocks while minimised.
	C.SetConfigFlags(C.FLAG_WINDOW_HIDDEN | C.FLAG_WINDOW_RESIZABLE | C.FLAG_WINDOW_ALWAYS_RUN)
	if cause := C.start_window(platform.CanvasWidth, platform.CanvasHeight); cause != nil {
		runtime.UnlockOSThread()
		return nil, startError(config, C.GoString(cause))
	}
	C.SetExitKey(C.KEY_NULL)
	C.rlDisableBackfaceCulling() // a mirrored quad faces away

	w := &window{labels: platform.Labels{}, batch: loadBatch()}
	w.SetTitle(config.Title)
	if config.Icon != nil {
		setIcon(config.Icon)
	}
	if !config.Hidden {
		w.show(config)
	}
	if err := platform.AddBuiltIns(w); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

func startError(config platform.Config, cause string) error {
	err := fmt.Errorf("%w\n%s", platform.ErrNoDisplay, cause)
	if config.Hidden {
		return fmt.Errorf("the raylib build needs a display even to draw unseen (xvfb-run gives it one): %w", err)
	}
	return err
}

func (w *window) show(config platform.Config) {
	w.SetScale(config.Scale)
	C.ClearWindowState(C.FLAG_WINDOW_HIDDEN)
	w.SetVSync(!config.NoVSync)
	w.SetFullscreen(config.Fullscreen)
}

// Present avoids EndDrawing, which would poll for input and take a screenshot on F12.
func (w *window) Present() {
	view := w.scaling.Viewport(windowSize())
	C.EndTextureMode()
	w.Clear(platform.Color{A: 255})
	C.rlDisableColorBlend()
	C.DrawTexturePro(w.textures[platform.Canvas].texture,
		C.Rectangle{width: platform.CanvasWidth, height: platform.CanvasHeight},
		C.Rectangle{C.float(view.Min.X), C.float(view.Min.Y), C.float(view.Dx()), C.float(view.Dy())},
		C.Vector2{}, 0, C.Color{255, 255, 255, 255})
	C.rlDrawRenderBatchActive()
	C.rlEnableColorBlend()
	C.SwapScreenBuffer()
	w.SetTarget(platform.Canvas)
}

func windowSize() image.Point { return image.Pt(int(C.GetScreenWidth()), int(C.GetScreenHeight())) }

func (w *window) SetScaling(scaling platform.Scaling) { w.scaling = scaling }

func (w *window) SetScale(scale int) {
	if w.resize = &scale; w.Fullscreen() {
		return
	}
	w.resize = nil
	if C.IsWindowMaximized() { // it would keep its size
		C.RestoreWindow()
	}
	desktop := w.Desktop()
	size := platform.WindowSize(scale, desktop)
	corner, margin := C.GetMonitorPosition(C.GetCurrentMonitor()), desktop.Sub(size).Div(2)
	C.SetWindowSize(C.int(size.X), C.int(size.Y))
	C.SetWindowPosition(C.int(corner.x)+C.int(margin.X), C.int(corner.y)+C.int(margin.Y))
}

// Desktop is the whole screen, because raylib does not say where the panels are.
func (w *window) Desktop() image.Point {
	monitor := C.GetCurrentMonitor()
	return image.Pt(int(C.GetMonitorWidth(monitor)), int(C.GetMonitorHeight(monitor)))
}

func (w *window) SetTitle(title string) {
	text := C.CString(title)
	defer C.free(unsafe.Pointer(text))
	C.SetWindowTitle(text)
}

func (w *window) ShowPointer(on bool) {
	if on {
		C.ShowCursor()
	} else {
		C.HideCursor()
	}
}

func (w *window) Visible() bool { return !bool(C.IsWindowHidden() || C.IsWindowMinimized()) }

// SetFullscreen goes borderless, because raylib's other kind of fullscreen changes the screen's resolution.
func (w *window) SetFullscreen(on bool) {
	if on != w.Fullscreen() {
		C.ToggleBorderlessWindowed()
		C.ClearWindowState(C.FLAG_WINDOW_TOPMOST) // raylib 5.5 sets it, and no other window could be reached
	}
	if w.resize != nil {
		w.SetScale(*w.resize)
	}
}

func (w *window) Fullscreen() bool { return bool(C.IsWindowState(C.FLAG_BORDERLESS_WINDOWED_MODE)) }

func (w *window) SetVSync(on bool) {
	if on {
		C.SetWindowState(C.FLAG_VSYNC_HINT)
	} else {
		C.ClearWindowState(C.FLAG_VSYNC_HINT)
	}
}

func (w *window) RefreshRate() int {
	if rate := C.GetMonitorRefreshRate(C.GetCurrentMonitor()); rate > 0 {
		return int(rate)
	}
	return platform.UsualRefreshRate
}

func (w *window) Capabilities() platform.Capabilities {
	return platform.Capabilities{LayoutLabels: hasKeyNames}
}

func (w *window) Close() {
	w.stopAudio()
	C.EndTextureMode()
	C.unload_batch(&w.batch)
	// raylib would carry these over to the next window.
	C.ClearWindowState(C.FLAG_BORDERLESS_WINDOWED_MODE | C.FLAG_VSYNC_HINT | C.FLAG_WINDOW_UNFOCUSED)
	C.CloseWindow() // the textures go with the context
	runtime.UnlockOSThread()
}
