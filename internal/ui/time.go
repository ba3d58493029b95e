package ui

import (
	"image"
	"strconv"

	"threeroads/internal/clock"
	"threeroads/internal/gfx/text"
)

// FormatTime gives ticks as minutes, seconds and hundredths or, from an hour on, as hours, minutes and seconds.
func FormatTime(ticks int) string { return string(appendTime(nil, ticks)) }

func appendTime(line []byte, ticks int) []byte {
	hundredths := ticks * 100 / clock.TicksPerSecond
	digit := func(unit, base int) byte { return '0' + byte(hundredths/unit%base) }
	if hours := hundredths / 360_000; hours > 0 {
		line = strconv.AppendInt(line, int64(hours), 10)
		return append(line, ':', digit(60_000, 6), digit(6000, 10), ':', digit(1000, 6), digit(100, 10))
	}
	line = strconv.AppendInt(line, int64(hundredths/6000), 10)
	return append(line, ':', digit(1000, 6), digit(100, 10), '.', digit(10, 10), digit(1, 10))
}

// Time draws a time that keeps changing as Label would, without allocating, and returns where.
func (k *Kit) Time(ticks int, box image.Rectangle, style text.Style) image.Rectangle {
	var line [16]byte
	at := image.Pt(alignedX(box, style), box.Min.Y+(box.Dy()-k.Display.Height)/2)
	return k.Display.Draw(k.Canvas, string(appendTime(line[:0], ticks)), at, style)
}

// DateLayout is how a day and its hour are written, in every language.
const DateLayout = "2006-01-02 15:04"
