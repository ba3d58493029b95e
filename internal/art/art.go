// Package art builds the atlas from its sources: the sprites in
// resources/art/sprites/PAGE and the painter in the package named for each page.
package art

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"threeroads/internal/art/coast"
	"threeroads/internal/art/common"
	"threeroads/internal/art/paint"
	"threeroads/internal/art/ruin"
	"threeroads/internal/art/teis"
	"threeroads/internal/art/tower"
)

func painters() map[string]func(*paint.Page) {
	return map[string]func(*paint.Page){
		"coast":      coast.Paint,
		"common":     common.Paint,
		"editor":     func(*paint.Page) {},
		"ruin":       func(*paint.Page) {}, // the cast needs no painter
		"abbey":      ruin.PaintAbbey,
		"catacombs":  ruin.PaintCatacombs,
		"ramparts":   ruin.PaintRamparts,
		"cloister":   ruin.PaintCloister,
		"thorns":     ruin.PaintThorns,
		"keep":       ruin.PaintKeep,
		"teis":       teis.Paint,
		"streets":    teis.PaintStreets,
		"rooms":      teis.PaintRooms,
		"townsfolk":  teis.PaintTownsfolk,
		"outfits":    teis.PaintOutfits,
		"tales":      teis.PaintTales,
		"procession": func(*paint.Page) {},
		"tower":      tower.Paint,
	}
}

// Pages lists the atlas's pages.
func Pages() []string { return slices.Sorted(maps.Keys(painters())) }

// Paint makes one page from the resources folder: its source sprites, then its painter's work.
func Paint(resources fs.FS, name string) (*paint.Page, error) {
	painter, ok := painters()[name]
	if !ok {
		return nil, fmt.Errorf("no page is named %q: choose from %v", name, Pages())
	}
	sources, files, err := readSources(resources)
	if err != nil {
		return nil, err
	}
	page := paint.NewPage(sources)
	for sprite, file := range files {
		if path.Base(path.Dir(file)) == name {
			page.Add(sprite, sources[sprite])
		}
	}
	painter(page)
	return page, page.Err()
}

// readSources returns every page's source sprites, and the file that each came from.
func readSources(resources fs.FS) (map[string]*paint.Layer, map[string]string, error) {
	paths, err := fs.Glob(resources, "art/sprites/*/*.txt")
	if err != nil {
		return nil, nil, fmt.Errorf("list sprite sources: %w", err)
	}
	sources, files := map[string]*paint.Layer{}, map[string]string{}
	for _, file := range paths {
		text, err := fs.ReadFile(resources, file)
		if err != nil {
			return nil, nil, fmt.Errorf("read sprite source: %w", err)
		}
		sprites, err := paint.ParseSprites(file, string(text))
		if err != nil {
			return nil, nil, err
		}
		for _, name := range slices.Sorted(maps.Keys(sprites)) {
			if other, taken := files[name]; taken {
				return nil, nil, fmt.Errorf("%s: sprite %q is also in %s", file, name, other)
			}
			sources[name], files[name] = sprites[name], file
		}
	}
	return sources, files, nil
}
