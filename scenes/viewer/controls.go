package viewer

import (
	"errors"
	"image"
	"math/bits"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

// The controls stand in a row above the prompts. These are in pixels.
const (
	rowHeight   = 21
	rowTop      = gfx.Height - ui.PromptHeight - rowHeight - 2
	buttonWidth = 16
	slideSpeed  = 4 // a tick, as they leave the screen
)

func slot(left, width int) image.Rectangle { return gfx.Box(left, rowTop, width, rowHeight) }

// timeWidth is the room for a time, at each end of the track.
func (v *Viewer) timeWidth() int { return v.host.Kit.Display.Grow(52) - 2 }

func (v *Viewer) track() image.Rectangle { return slot(86+v.timeWidth(), 288-2*v.timeWidth()) }

// button is a control for the mouse.
type button struct {
	box   image.Rectangle
	icon  *gfx.Sprite
	flip  bool
	press func()
}

type controls struct {
	buttons                 []button
	play, pause             *gfx.Sprite
	playing, stopped, ended []ui.Prompt
	pointer                 image.Point
}

func (v *Viewer) loadControls() (err error) {
	c := &v.controls
	icon := func(name string) *gfx.Sprite {
		sprite, missing := v.host.Kit.Sprites.Sprite("viewer_" + name)
		err = errors.Join(err, missing)
		return sprite
	}
	c.play, c.pause = icon("play"), icon("pause")
	c.buttons = []button{
		{slot(44, buttonWidth), c.pause, false, v.togglePause},
		{slot(12, buttonWidth), icon("start"), false, v.restart},
		{slot(28, buttonWidth), icon("skip"), true, func() { v.skip(-1) }},
		{slot(60, buttonWidth), icon("skip"), false, func() { v.skip(1) }},
		{slot(384, buttonWidth), icon("slower"), false, v.slower},
		{slot(432, buttonWidth), icon("faster"), false, v.faster},
		{slot(452, buttonWidth), icon("close"), false, v.leave},
	}
	prompts := func(confirm, sideways string) []ui.Prompt {
		return []ui.Prompt{
			ui.NewPrompt(confirm, input.Confirm), ui.NewPrompt(sideways, input.MenuLeft, input.MenuRight),
			ui.NewPrompt("viewer.speed", input.MenuUp, input.MenuDown), ui.BackPrompt(),
		}
	}
	c.playing, c.stopped = prompts("viewer.pause", "viewer.seek"), prompts("viewer.play", "viewer.step")
	c.ended = prompts("viewer.play", "viewer.seek")
	return err
}

// point works the controls by mouse. A click on the picture pauses it, or plays it.
func (v *Viewer) point(in input.Frame) {
	v.controls.pointer = in.Pointer
	if !in.Clicked {
		return
	}
	if bar := v.track(); in.Pointer.In(bar.Inset(-3)) {
		v.seek((in.Pointer.X - bar.Min.X) * v.reel.End() / bar.Dx())
		return
	}
	for _, b := range v.controls.buttons {
		if in.Pointer.In(b.box) {
			b.press()
		}
	}
	if in.Pointer.Y < rowTop {
		v.togglePause()
	}
}

func (v *Viewer) drawControls() {
	kit, c := v.host.Kit, &v.controls
	away := max(0, v.resting-restTicks) * slideSpeed
	if rowTop+away >= gfx.Height {
		return
	}
	kit.Canvas.Corner.Y = -away
	prompts, toggle := c.playing, c.pause
	switch {
	case v.paused:
		prompts, toggle = c.stopped, c.play
	case v.ended():
		prompts, toggle = c.ended, c.play
	}
	c.buttons[0].icon = toggle
	kit.Footer(prompts)
	kit.Panel(slot(6, gfx.Width-12))
	for _, b := range c.buttons {
		at := b.box.Min.Add(b.box.Size().Sub(b.icon.Size).Div(2))
		kit.Canvas.Draw(b.icon, at, gfx.Style{Flip: b.flip, Tint: ui.Emphasis(c.pointer.In(b.box)).Lower})
	}
	kit.Time(v.wanted, slot(80, v.timeWidth()), ui.Gold().Aligned(text.Right))
	v.drawTrack()
	kit.Time(v.reel.End(), slot(380-v.timeWidth(), v.timeWidth()), ui.Plain())
	kit.Label(kit.Display, speedText(v.speed), slot(396, 40), ui.Emphasis(v.speed != normal).Aligned(text.Centre))
	kit.Canvas.Corner.Y = 0
}

// drawTrack fills as far as the reel has got, and puts the handle where it is going.
func (v *Viewer) drawTrack() {
	kit, end := v.host.Kit, max(1, v.reel.End())
	bar := gfx.Box(v.track().Min.X, rowTop+rowHeight/2-1, v.track().Dx(), 3)
	v.reel.View.HUD.Bar(bar, v.reel.Now(), end, ui.Gold().Lower)
	handle := gfx.Box(bar.Min.X+bar.Dx()*v.wanted/end-1, bar.Min.Y-3, 3, 9)
	kit.Canvas.Fill(handle.Inset(-1), ui.Void)
	kit.Canvas.Fill(handle, ui.Gold().Color)
}

func speedText(speed int) string {
	return [...]string{"x1/4", "x1/2", "x1", "x2", "x4", "x8"}[bits.Len(uint(speed))-1]
}
