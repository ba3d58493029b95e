package view

// Comfort is how a player wants every world shown.
type Comfort struct {
	Shake, Flashes float64 // the share of each that is shown, from 0 to 1
	Outlines       bool
	LargeText      bool
	Captions       bool
}

// SetComfort applies from the next frame, to views that are open too.
func (s *Stage) SetComfort(comfort Comfort) {
	s.Comfort = comfort
	s.HUD.Display.SetLarge(comfort.LargeText)
	s.HUD.Body.SetLarge(comfort.LargeText)
}

// blinkTicks is half of a blink. It is slow enough that a hit's flash and the blinks after it make at most three a second.
const blinkTicks = 16

// Blink reports whether something that blinks is in its faint half, at a count of ticks. With flashes off it always is.
func (s *Stage) Blink(ticks int) bool { return s.Comfort.Flashes == 0 || ticks/blinkTicks%2 == 1 }
