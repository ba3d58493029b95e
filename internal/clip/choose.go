package clip

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// shade is a colour of a picture, and how much it matters.
type shade struct {
	color  rgb
	weight float64
}

// group is shades that one colour of the palette stands for.
type group struct {
	shades []shade
	mean   [3]float64
	widest int     // the channel in which they differ most
	spread float64 // their weighted squared error in that channel
}

// choose returns at most so many colours for a picture, by halving whichever group of its shades is served worst.
func choose(picture *image.NRGBA, most int) []rgb {
	groups := []group{newGroup(shadesOf(picture))}
	for len(groups) < most {
		worst := 0
		for i := range groups {
			if groups[i].spread > groups[worst].spread {
				worst = i
			}
		}
		if len(groups[worst].shades) == 1 {
			break
		}
		low, high := groups[worst].split()
		groups[worst] = low
		groups = append(groups, high)
	}
	colors := make([]rgb, len(groups))
	for i, g := range groups {
		colors[i] = rgb{uint8(g.mean[0] + 0.5), uint8(g.mean[1] + 0.5), uint8(g.mean[2] + 0.5)}
	}
	return colors
}

// shadesOf weighs each by the root of its area, so that a wide sky does not crowd out a small bright hero.
func shadesOf(picture *image.NRGBA) []shade {
	var shades []shade
	places := map[int]int{} // by cell
	for pixel := range slices.Chunk(picture.Pix, 4) {
		color := rgb(pixel)
		place, seen := places[color.cell()]
		if !seen {
			place = len(shades)
			places[color.cell()], shades = place, append(shades, shade{color: color})
		}
		shades[place].weight++
	}
	for i := range shades {
		shades[i].weight = math.Sqrt(shades[i].weight)
	}
	return shades
}

func newGroup(shades []shade) group {
	g := group{shades: shades}
	for channel := range g.mean {
		var weight, sum, squares float64
		for _, s := range shades {
			value := float64(s.color[channel])
			weight, sum, squares = weight+s.weight, sum+s.weight*value, squares+s.weight*value*value
		}
		g.mean[channel] = sum / weight
		if spread := squares - sum*sum/weight; spread > g.spread {
			g.widest, g.spread = channel, spread
		}
	}
	return g
}

// split parts a group of two or more at the mean of its widest channel.
func (g group) split() (low, high group) {
	slices.SortFunc(g.shades, func(a, b shade) int { return cmp.Compare(a.color[g.widest], b.color[g.widest]) })
	above := max(1, slices.IndexFunc(g.shades, func(s shade) bool { return float64(s.color[g.widest]) > g.mean[g.widest] }))
	return newGroup(g.shades[:above]), newGroup(g.shades[above:])
}
