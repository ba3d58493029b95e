package actor

import (
	"image"
	"math"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/camera"
	"threeroads/internal/gfx/light"
)

const (
	trailTicks   = 7    // each copy in a trail is where the figure was about this much earlier
	trailReach   = 6    // pixels between copies, at most
	trailOpacity = 0.22 // of the first copy
	blinkOpacity = 0.35
	ghostOpacity = 0.5
	slideTicks   = 12
)

// GhostColor tints the players of other runs, whatever the light.
func GhostColor() gfx.Color { return gfx.RGB(0x80e4ff) }

// Queue adds the figure's trail, body and overlays to what is sorted by depth.
func (f *Figure) Queue(queue *gfx.Queue, lighting *light.Layer, time float64) {
	depth := f.Feet.Y
	switch {
	case f.Costume.Flat:
		depth = math.MinInt32
	case f.Costume.Foremost:
		depth = math.MaxInt32
	case f.Costume.Forward:
		depth++
	}
	style := gfx.Style{Flip: f.mirrored(), Fade: float32(1 - f.opacity())}
	if f.Blink && f.Flash == 0 {
		style.Fade = 1 - blinkOpacity
	}
	if !f.Costume.Bright {
		style.Tint = lighting.Tint(f.Feet, f.Costume.Floor)
	}
	if f.Ghost {
		style.Tint, style.Fade = GhostColor(), 1-ghostOpacity
	}
	base := f.base(time)
	frame := frameAt(f.pose.frames, f.Age, f.pose.Ticks, f.pose.Once)
	if f.pose.Stride > 0 {
		frame = f.pose.frames.Loop(max(0, f.Walked), f.pose.Stride)
	}
	feet := base.Add(f.forward(f.Costume.Offset)).Add(f.forward(f.pose.Offset))
	if f.Costume.Stack {
		f.queueStack(queue, depth, frame, feet, style)
		return
	}
	squash := int(math.Round(f.Squash * float64(f.Costume.Squash)))
	box := f.standing(feet, frame.Size.Add(image.Pt(squash, -squash)))
	f.queueTrail(queue, depth, frame, box, style)
	f.queueOverlays(queue, depth, base, style, true)
	body := style
	queue.AddOutline(depth, frame, box, style, f.Outline)
	queue.Add(depth, frame, box, body)
	if f.Flash > 0 {
		queue.Add(depth, frame, box, gfx.Style{Flip: style.Flip, Flash: true, Fade: 1 - (1-style.Fade)*float32(f.Flash)})
	}
	if f.Costume.Through > 0 && body.Fade == 0 && f.Flash == 0 { // where nothing covers it, this changes nothing
		queue.Add(math.MaxInt32, frame, box, gfx.Style{Tint: body.Tint, Flip: body.Flip, Fade: 1 - f.Costume.Through})
	}
	if f.Ghost { // it glows, to be seen against any ground
		body.Blend = gfx.Add
		queue.Add(depth, frame, box, body)
	}
	f.queueOverlays(queue, depth, base, style, false)
}

// standing places a sprite by its feet. An odd width has a spare column, which goes the way that the figure faces.
func (f *Figure) standing(feet, size image.Point) image.Rectangle {
	if f.mirrored() {
		feet.X -= size.X % 2
	}
	return gfx.Standing(feet, size)
}

func (f *Figure) queueTrail(queue *gfx.Queue, depth int, frame *gfx.Sprite, box image.Rectangle, style gfx.Style) {
	speed := math.Hypot(f.Step.X, f.Step.Y)
	if speed == 0 {
		return
	}
	opacity := float64(1 - style.Fade)
	for behind := f.Costume.Trail; behind > 0; behind-- {
		back := camera.Vec{}.Toward(f.Step, -min(trailTicks, trailReach/speed)*float64(behind))
		style.Fade = float32(1 - opacity*trailOpacity/float64(behind))
		queue.Add(depth, frame, box.Add(back.Pixel()), style)
	}
}

func (f *Figure) queueOverlays(queue *gfx.Queue, depth int, base image.Point, body gfx.Style, behind bool) {
	for i := range f.pose.overlays {
		o := &f.pose.overlays[i]
		if o.Behind != behind || f.Age < o.From || o.Until > 0 && f.Age >= o.Until {
			continue
		}
		style := gfx.Style{Tint: body.Tint, Fade: body.Fade, Flip: o.Flip, Turns: o.Turns % 4}
		if o.Bright && !f.Ghost {
			style.Tint = gfx.White()
		}
		if f.mirrored() { // a turned sprite in a mirror is the mirrored sprite turned the other way
			style.Flip, style.Turns = !style.Flip, (4-style.Turns)%4
		}
		frame := frameAt(o.frames, f.Age-o.From, o.Ticks, o.Until > 0)
		queue.Add(depth, frame, f.standing(base.Add(f.forward(o.Offset)), style.Size(frame)), style)
	}
}

// queueStack repeats a frame down from the figure's top, and cuts it off at the ground.
func (f *Figure) queueStack(queue *gfx.Queue, depth int, frame *gfx.Sprite, feet image.Point, style gfx.Style) {
	from, to := min(f.pose.Slide[0], f.Height), min(f.pose.Slide[1], f.Height)
	showing := f.Height - from - (to-from)*min(f.Age, slideTicks)/slideTicks
	for ; showing > 0; showing -= frame.Size.Y {
		size := image.Pt(frame.Size.X, min(frame.Size.Y, showing))
		part := frame.Part(image.Rectangle{Max: size})
		box := gfx.Standing(feet.Sub(image.Pt(0, showing-size.Y)), size)
		queue.AddOutline(depth-1, &part, box, style, f.Outline)
		queue.Add(depth, &part, box, style)
	}
}
