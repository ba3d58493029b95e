// Package coast paints the coast of the Hedge Run: its skies, and the beach,
// docks and pine cliffs that pass under them.
//
// Scenery is painted in the screen's own rows and then cut to the rows that it
// uses, so the top row given to each add is the y of its strip in resources/looks.
// Land is painted by daylight only: the game's light layer turns it to night.
package coast

import "threeroads/internal/art/paint"

// Paint adds the page's painted sprites to its source sprites.
func Paint(p *paint.Page) {
	for _, painter := range []func(*paint.Page){
		skies, moonlight, waves, horizons, // what every stretch shares
		capes, beach, dunePlants, seaWall,
		shipyard, quay, pier, overcast,
		headlands, forest, ledge,
		greatBell,
	} {
		painter(p)
	}
	p.Terrain = []string{"path_0"}
}
