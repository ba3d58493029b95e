package ui

import (
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
)

// Void is the palette's darkest colour, which screens dim and fade to.
var Void = gfx.RGB(0x0d0b1a)

// The interface's other colours, all from the palette.
var (
	ink   = gfx.RGB(0x1b1a33)
	slate = gfx.RGB(0x404768)
	mist  = gfx.RGB(0xabb9c8)
	gold  = gfx.RGB(0xf7bd3f)
	dusk  = gfx.RGB(0x55306a)
)

// Gold is the style of headings and of whatever is selected.
func Gold() text.Style { return text.Style{Color: gfx.RGB(0xffec9a), Lower: gold, Edge: Void} }

// Red is the style of bad news.
func Red() text.Style {
	return text.Style{Color: gfx.RGB(0xf27a5a), Lower: gfx.RGB(0xd84044), Edge: Void}
}

// Plain is the style of whatever could be selected.
func Plain() text.Style { return text.Style{Color: gfx.RGB(0xd8e2e6), Lower: mist, Edge: Void} }

// Quiet is the style of sentences on a panel.
func Quiet() text.Style { return text.Style{Color: mist} }

// Faint is the style of footnotes.
func Faint() text.Style { return text.Style{Color: gfx.RGB(0x8090a8)} }

// Emphasis is Gold for what is selected and Plain for the rest.
func Emphasis(selected bool) text.Style {
	if selected {
		return Gold()
	}
	return Plain()
}
