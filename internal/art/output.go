package art

import (
	"image"
	"path"

	"threeroads/internal/art/pack"
	"threeroads/internal/art/paint"
	"threeroads/internal/atlas"
)

// Output is the files that one page generates, by their paths in the resources folder.
type Output struct {
	Pictures  map[string]*image.NRGBA // the texture, and the tileset if the page has terrain
	IndexPath string
	Index     string
}

// Pack turns a painted page into its files.
func Pack(name string, page *paint.Page) (Output, error) {
	texture, index, err := pack.Page(name, page)
	if err != nil {
		return Output{}, err
	}
	stem := path.Join(atlas.Dir, name)
	out := Output{map[string]*image.NRGBA{stem + ".png": texture.Image()}, stem + ".txt", index}
	if len(page.Terrain) > 0 {
		out.Pictures[path.Join("tilesets", name+".png")] = pack.Tileset(page).Image()
	}
	return out, page.Err()
}
