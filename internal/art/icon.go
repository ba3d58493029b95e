package art

import (
	"fmt"
	"image"
	"io/fs"

	"golang.org/x/image/draw"

	"threeroads/internal/art/paint"
)

const iconSource = "art/icon.txt"

// Icons returns the game's icon at the sizes that desktops ask for, by their paths in the resources folder.
func Icons(resources fs.FS) (map[string]*image.NRGBA, error) {
	text, err := fs.ReadFile(resources, iconSource)
	if err != nil {
		return nil, err
	}
	sprites, err := paint.ParseSprites(iconSource, string(text))
	if err != nil {
		return nil, err
	}
	icons := map[string]*image.NRGBA{}
	for side, name := range map[int]string{16: "small", 32: "large", 48: "small", 64: "large", 128: "large", 256: "large"} {
		sprite := sprites[name]
		if sprite == nil || sprite.W != sprite.H || side%sprite.W != 0 {
			return nil, fmt.Errorf("%s needs a square sprite %q whose side divides %d", iconSource, name, side)
		}
		icon, source := image.NewNRGBA(image.Rect(0, 0, side, side)), sprite.Image()
		draw.NearestNeighbor.Scale(icon, icon.Rect, source, source.Rect, draw.Src, nil)
		icons[fmt.Sprintf("icon/%d.png", side)] = icon
	}
	return icons, nil
}
