package widget

import (
	"image"
	"math"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/platform"
	"threeroads/internal/ui"
)

const tipWidth = 200 // pixels

// Sheet is the controls of a screen or a dialog, first drawn first.
type Sheet struct {
	Controls []Control
	// Focus is the ID of the control that Enter presses, on a sheet that Navigate works.
	Focus string
}

// Add appends a control.
func (s *Sheet) Add(c Control) { s.Controls = append(s.Controls, c) }

// Find returns the control with an ID, or nil.
func (s *Sheet) Find(id string) *Control {
	if i := slices.IndexFunc(s.Controls, func(c Control) bool { return c.ID == id }); i >= 0 && id != "" {
		return &s.Controls[i]
	}
	return nil
}

// At returns the topmost control under a point that does or explains something, or nil.
func (s *Sheet) At(point image.Point) *Control {
	for i := len(s.Controls) - 1; i >= 0; i-- {
		if c := &s.Controls[i]; point.In(c.Box) && (c.usable() || c.Tip != "") {
			return c
		}
	}
	return nil
}

// Press works the control that a click or a shortcut is meant for, and reports whether there was one.
func (s *Sheet) Press(event Event) bool {
	var c *Control
	if event.Kind == platform.EventMouseDown && event.Mouse == platform.MouseLeft {
		c = s.At(image.Pt(event.X, event.Y))
	} else if i := slices.IndexFunc(s.Controls, func(c Control) bool { return slices.Contains(c.Keys, event.Chord) }); i >= 0 && !event.Repeats {
		c = &s.Controls[i]
	}
	if c != nil && !c.Off && c.Do != nil {
		c.Do()
	}
	return c != nil
}

// Arrow returns the way that an arrow key points, or zero for any other key.
func Arrow(key platform.Key) image.Point {
	return map[platform.Key]image.Point{platform.KeyLeft: {X: -1}, platform.KeyRight: {X: 1}, platform.KeyUp: {Y: -1}, platform.KeyDown: {Y: 1}}[key]
}

// Navigate moves the focus for Tab and the arrows, and presses it for Enter.
func (s *Sheet) Navigate(event Event) {
	focus, way := s.Find(s.Focus), Arrow(event.Chord.Key)
	switch key := event.Chord.Key; {
	case focus == nil:
	case key == platform.KeyTab && event.Chord.Shift:
		s.tab(-1)
	case key == platform.KeyTab:
		s.tab(1)
	case way.X != 0 && focus.Step != nil:
		focus.Step(way.X)
	case way != image.Point{}:
		s.focusTowards(focus.Box, way)
	case (key == platform.KeyEnter || key == platform.KeySpace) && !event.Repeats && !focus.Off && focus.Do != nil:
		focus.Do()
	}
}

func (s *Sheet) tab(by int) {
	at := slices.IndexFunc(s.Controls, func(c Control) bool { return c.ID == s.Focus })
	for range s.Controls {
		if at = gfx.Wrap(at+by, len(s.Controls)); s.Controls[at].usable() && s.Controls[at].ID != "" {
			s.Focus = s.Controls[at].ID
			return
		}
	}
}

// focusTowards picks the nearest control that lies wholly one way, preferring those in line.
func (s *Sheet) focusTowards(from image.Rectangle, way image.Point) {
	nearest := math.MaxInt
	for _, c := range s.Controls {
		ahead := way.X*(c.Box.Min.X-from.Min.X) + way.Y*(c.Box.Min.Y-from.Min.Y)
		across := max(0, c.Box.Min.X-from.Max.X+1, from.Min.X-c.Box.Max.X+1)
		down := max(0, c.Box.Min.Y-from.Max.Y+1, from.Min.Y-c.Box.Max.Y+1)
		along, aside := down, across
		if way.X != 0 {
			along, aside = across, 100*down
		}
		if distance := 4*along + aside; c.usable() && c.ID != "" && ahead > 0 && along > 0 && distance < nearest {
			s.Focus, nearest = c.ID, distance
		}
	}
}

// Draw draws the controls, lighting the one under the pointer.
func (s *Sheet) Draw(kit *ui.Kit, pointer image.Point) {
	under := s.At(pointer)
	for i := range s.Controls {
		c := &s.Controls[i]
		c.draw(kit, c == under && c.usable())
		if c.ID == s.Focus && c.usable() && s.Focus != "" {
			kit.Canvas.Outline(c.Box, Paper)
		}
	}
}

// DrawTip explains the control under the pointer, beside it.
func (s *Sheet) DrawTip(kit *ui.Kit, pointer image.Point) {
	c := s.At(pointer)
	if c == nil || c.Tip == "" {
		return
	}
	size := kit.Body.Measure(c.Tip, kit.Body.Grow(tipWidth)).Add(image.Pt(2*padding, padding))
	at := image.Pt(min(c.Box.Min.X+8, gfx.Width-size.X-1), c.Box.Max.Y+2)
	if at.Y+size.Y > gfx.Height {
		at.Y = c.Box.Min.Y - size.Y - 2
	}
	box := image.Rectangle{Min: at, Max: at.Add(size)}
	kit.Canvas.Fill(box, ui.Void)
	kit.Canvas.Outline(box, Gold)
	kit.Body.DrawWrapped(kit.Canvas, c.Tip, at.Add(image.Pt(padding, padding)), kit.Body.Grow(tipWidth), ui.Plain())
}
