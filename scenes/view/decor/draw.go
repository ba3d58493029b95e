package decor

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/light"
	"threeroads/internal/scenery"
)

// propFloor is the least tint of a standing prop: darker than an actor's, so that actors stand out.
const propFloor = 115

// Draw draws one layer: its tiles, with the map's own pictures beneath and above them, then its props.
func (d *Decor) Draw(c *gfx.Canvas, layer scenery.Layer, tick int, blend gfx.Blend) {
	for i, pieces := range [...]*grid[piece]{&d.tiles.grids[layer], &d.props.grids[layer]} {
		d.own.draw(c, layer, i == 0, tick, blend)
		for _, found := range pieces.near(c.Visible()) {
			frame, box, style := found.item.pose(tick)
			style.Blend = blend
			c.Stretch(frame, box.Add(found.shift), style)
		}
	}
}

// Queue adds what stands, tinted, and what is bright, so that an actor can pass in front of a flame.
func (d *Decor) Queue(queue *gfx.Queue, view image.Rectangle, lighting *light.Layer, tick int) {
	for _, layer := range [...]scenery.Layer{scenery.Sorted, scenery.Bright} {
		for _, pieces := range [...]*grid[piece]{&d.tiles.grids[layer], &d.props.grids[layer]} {
			for _, found := range pieces.near(view) {
				frame, box, style := found.item.pose(tick)
				feet := found.item.feet.Add(found.shift)
				if layer == scenery.Sorted {
					style.Tint = lighting.Tint(feet, propFloor)
				}
				queue.Add(feet.Y, frame, box.Add(found.shift), style)
			}
		}
	}
}

// DrawShadows draws the props' contact shadows.
func (d *Decor) DrawShadows(c *gfx.Canvas, color gfx.Color) {
	for _, found := range d.shadows.near(c.Visible()) {
		c.Shadow(found.item.At.Add(found.shift), found.item.Radius, color)
	}
}

// Shine adds the props' lights to the light layer.
func (d *Decor) Shine(lighting *light.Layer, view image.Rectangle, time float64) {
	for _, found := range d.lights.near(view) {
		lighting.Add(found.item.shine(found.shift, time))
	}
}

// DrawGlitter draws the props' halos and particles.
func (d *Decor) DrawGlitter(c *gfx.Canvas, glows light.Glows, time float64) {
	for _, found := range d.halos.near(c.Visible()) {
		glows.Draw(c, found.item.shine(found.shift, time))
	}
	for _, found := range d.emitters.near(c.Visible()) {
		found.item.kind.DrawStream(c, found.item.at.Add(found.shift), time)
	}
}

// shine takes its phase from x alone, so that all the lamps of one fire waver together.
func (l *lamp) shine(shift image.Point, time float64) light.Pool {
	return l.Shine(l.at.Add(shift), time, l.at.X)
}
