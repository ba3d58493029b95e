package records

import (
	"image"

	"threeroads/internal/feat"
	"threeroads/internal/gfx"
	"threeroads/internal/ui"
)

// badgeSize is the side of the frame round an achievement's icon, in pixels.
const badgeSize = 32

// badge is how an achievement is shown.
type badge struct {
	icon        *gfx.Sprite
	name, about string // message IDs
}

func newBadge(kit *ui.Kit, f *feat.Feat) (badge, error) {
	icon, err := kit.Sprites.Sprite(f.Icon)
	return badge{icon, "achievement." + f.Name + ".name", "achievement." + f.Name + ".about"}, err
}

// draw leaves one that is yet to be earned in shadow.
func (b *badge) draw(kit *ui.Kit, at image.Point, earned bool) {
	box, tint, ground := gfx.Box(at.X, at.Y, badgeSize, badgeSize), gfx.RGB(0x5b6886), gfx.RGB(0x2b2d4d)
	if earned {
		tint, ground = gfx.White(), gfx.RGB(0x28509e)
	}
	kit.TintedPanel(box, tint)
	kit.Canvas.Gradient(box.Inset(3), ground, ground.Alpha(0.3), gfx.Over)
	kit.Canvas.Draw(b.icon, at.Add(box.Size().Sub(b.icon.Size).Div(2)), gfx.Style{Tint: tint.Mix(gfx.White(), 0.2)})
}
