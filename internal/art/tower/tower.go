// Package tower paints the Spirit Tower: one set of terrain for each floor's
// masonry, and the fixtures too large or too soft to draw by hand.
package tower

import "threeroads/internal/art/paint"

const tile = paint.TileSize

// Paint adds the page's painted sprites to its source sprites.
func Paint(p *paint.Page) {
	for _, m := range masonries() {
		t := tileset{p, m}
		t.floors()
		t.walls()
		t.water()
		t.pit()
		t.carpet()
		t.bridge()
	}
	stairs(p)
	dais(p)
	mosaic(p)
	lancet(p)
	roseWindow(p)
	stream(p)
	debris(p)
	ward(p)
	p.Terrain = []string{
		"tower_floor_0", "tower_face_0", "tower_water_calm_0", "tower_carpet", "tower_bridge_across",
		"tower_paving_0", "tower_boards_0", "tower_pit_side", "tower_false_face", "tower_sanctuary",
	}
}
