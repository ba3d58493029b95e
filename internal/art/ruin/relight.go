package ruin

import "threeroads/internal/art/paint"

// relit shows a picture in another light: each colour's lightness picks its place along a ramp of palette keys.
func relit(keys string) paint.Style {
	ramp := paint.Ramp(keys)
	return paint.Recolor(func(c paint.Color) paint.Color {
		was := c.NRGBA()
		place := (.3*float64(was.R) + .59*float64(was.G) + .11*float64(was.B)) / 256 * float64(len(ramp)-1)
		step := int(place)
		return paint.Alpha(paint.Mix(ramp[step], ramp[step+1], place-float64(step)), float64(was.A)/255)
	})
}
