package platform

import "image"

// Scaling is how the canvas fills a window. It keeps its shape, and is centred.
type Scaling uint8

// The scalings. In a window smaller than the canvas, both shrink it, so that nothing is cut off.
const (
	ScaleWhole  Scaling = iota // the largest whole scale that fits, so that all pixels are alike
	ScaleFitted                // as large as fits
)

// Viewport is where the canvas lies in a window of the given size in pixels.
func (s Scaling) Viewport(window image.Point) image.Rectangle {
	scale := min(window.X/CanvasWidth, window.Y/CanvasHeight)
	size := image.Pt(CanvasWidth, CanvasHeight).Mul(scale)
	if scale == 0 || s == ScaleFitted {
		size.X = max(1, min(window.X, window.Y*CanvasWidth/CanvasHeight))
		size.Y = max(1, min(window.Y, window.X*CanvasHeight/CanvasWidth))
	}
	return image.Rectangle{Max: size}.Add(window.Sub(size).Div(2))
}

// ToCanvas is the canvas pixel that is shown at a pixel of the window: the one under its centre.
func (s Scaling) ToCanvas(pixel, window image.Point) image.Point {
	view := s.Viewport(window)
	halves := pixel.Sub(view.Min).Mul(2).Add(image.Pt(1, 1))
	return image.Pt(floorDiv(halves.X*CanvasWidth, 2*view.Dx()), floorDiv(halves.Y*CanvasHeight, 2*view.Dy()))
}

// ToPixel is the pixel at a place in the desktop's points, which a scaled desktop makes larger than pixels.
// The window's size is given in both.
func ToPixel(point, points, pixels image.Point) image.Point {
	return image.Pt(floorDiv(point.X*pixels.X, max(1, points.X)), floorDiv(point.Y*pixels.Y, max(1, points.Y)))
}

// WindowSize is the size to open a window at, on a screen of the given size.
func (c Config) WindowSize(screen image.Point) image.Point {
	scale := c.Scale
	if scale <= 0 {
		room := screen.Mul(9).Div(10) // leaves space for a title bar and panels
		scale = max(1, ScaleWhole.Viewport(room).Dx()/CanvasWidth)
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
