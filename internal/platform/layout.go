package platform

import "image"

// Scaling is how the canvas fills a window. It keeps its shape, and is centred.
// In a window smaller than the canvas it always shrinks, so that nothing is cut off.
type Scaling struct {
	// Fitted is as large as fits. Otherwise it is the largest whole scale, so that all pixels are alike.
	Fitted bool
	// Margin is the least that stays empty at each edge, in percent of the window's width or height.
	Margin int
}

// Viewport is where the canvas lies in a window of the given size in pixels.
func (s Scaling) Viewport(window image.Point) image.Rectangle {
	room := window.Sub(window.Mul(s.Margin).Div(100).Mul(2))
	scale := wholeScale(room)
	size := image.Pt(CanvasWidth, CanvasHeight).Mul(scale)
	if scale == 0 || s.Fitted {
		size.X = max(1, min(room.X, room.Y*CanvasWidth/CanvasHeight))
		size.Y = max(1, min(room.Y, room.X*CanvasHeight/CanvasWidth))
	}
	return image.Rectangle{Max: size}.Add(window.Sub(size).Div(2))
}

func wholeScale(room image.Point) int { return min(room.X/CanvasWidth, room.Y/CanvasHeight) }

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

// LargestScale is that of the largest window that a desktop of the given size holds, and at least 1.
func LargestScale(desktop image.Point) int { return max(1, wholeScale(desktop)) }

// WindowSize is the canvas at a scale, or at the largest that the desktop holds. Scale 0 picks one that suits it.
func WindowSize(scale int, desktop image.Point) image.Point {
	if scale <= 0 {
		scale = LargestScale(desktop.Mul(9).Div(10)) // leaves space for a title bar and panels
	}
	return image.Pt(CanvasWidth, CanvasHeight).Mul(min(scale, LargestScale(desktop)))
}

// floorDiv rounds down, so that the pixel just left of the canvas is -1 and not 0.
func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
