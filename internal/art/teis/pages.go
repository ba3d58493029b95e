package teis

import "threeroads/internal/art/paint"

// PaintStreets makes the page of the three districts.
func PaintStreets(p *paint.Page) {
	paintGround(p)
	paintBounds(p)
	paintTerraces(p)
	paintLandmarks(p)
	paintDistance(p)
	paintMosaic(p)
	paintTrees(p)
	paintFestival(p)
	p.Terrain = []string{
		"streets_paving_0", "setts", "streets_flags_0", "streets_grass_2", "streets_path_2", "streets_soil_1",
		"streets_steps_0", "streets_boards_0", "streets_water", "streets_wall_0", "streets_hedge_0", "streets_woods_0",
		"roof_0", "streets_railing", "streets_barrier",
	}
}

// PaintRooms makes the page of the interiors.
func PaintRooms(p *paint.Page) {
	paintFloors(p)
	p.Terrain = []string{
		"rooms_boards_0", "rooms_tiles", "rooms_slabs_0", "rooms_earth_2", "rooms_rug", "granite_0", "rooms_plaster", "rooms_dark",
	}
}
