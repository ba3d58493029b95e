package platform

import "image"

// Viewport is where the canvas lies in a window of the given size in pixels: centred, at the largest whole
// scale that fits. In a window smaller than the canvas it shrinks, keeping its shape, so that nothing is cut off.
func Viewport(window image.Point) image.Rectangle {
	scale := min(window.X/CanvasWidth, window.Y/CanvasHeight)
	size := image.Pt(CanvasWidth, CanvasHeight).Mul(scale)
	if scale == 0 {
		size.X = max(1, min(window.X, window.Y*CanvasWidth/CanvasHeight))
		size.Y = max(1, min(window.Y, window.X*CanvasHeight/CanvasWidth))
	}
	return image.Rectangle{Max: size}.Add(window.Sub(size).Div(2))
}

// ToCanvas is the canvas pixel that is shown at a pixel of the window.
func ToCanvas(pixel, window image.Point) image.Point {
	view := Viewport(window)
	offset := pixel.Sub(view.Min)
	return image.Pt(floorDiv(offset.X*CanvasWidth, view.Dx()), floorDiv(offset.Y*CanvasHeight, view.Dy()))
}

// WindowSize is the size to open a window at, on a screen of the given size.
func (c Config) WindowSize(screen image.Point) image.Point {
	scale := c.Scale
	if scale <= 0 {
		room := screen.Mul(9).Div(10) // leaves space for a title bar and panels
		scale = max(1, Viewport(room).Dx()/CanvasWidth)
	}
	return image.Pt(CanvasWidth, CanvasHeight).Mul(scale)
}

// floorDiv rounds down, so that the pixel just left of the canvas is -1 and not 0.
func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
