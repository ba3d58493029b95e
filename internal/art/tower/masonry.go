package tower

import "threeroads/internal/art/paint"

// masonry is what one floor of the tower is built of. Ramps run light to dark.
type masonry struct {
	name   string // of its tileset, and the prefix of its sprites
	floor  string // sources name_0 to name_5, drawn in slate
	slate  string // replaces "54321" in floors and kerbs
	face   string // sources name_0 to name_2, drawn in granite
	stone  string // replaces "jihga" in wall faces
	coping string // lit edge and shade of the wall tops
	water  string // glint, body and depth
	cloth  string // trim, field, pattern and hem of carpets
}

func masonries() []masonry {
	return []masonry{
		{"tower", "floor", "54321", "wall", "jihga", "32", "WVk", "drqa"},
		{"cistern", "cobbles", "5hl21", "rough_wall", "jihl1", "Vk", "DBA", "jBA1"},
		{"library", "parquet", "ichga", "panelled_wall", "i4V21", "ba", "BA1", "ymlk"},
		{"crypt", "slabs", "ihgP0", "ossuary_wall", "j432P", "gP", "nlk", "5QP0"},
		{"belfry", "bricks", "54321", "timbered_wall", "fedca", "hg", "CBA", "yBA1"},
	}
}

// tileset paints one masonry's terrain. resources/tilesets/tower.toml says where each sprite goes.
type tileset struct {
	page *paint.Page
	masonry
}

func (t tileset) add(name string, w, h int, draw func(l *paint.Layer)) {
	add(t.page, t.name+"_"+name, w, h, draw)
}

func (t tileset) addFrames(name string, count int, draw func(l *paint.Layer, i int)) {
	t.page.AddFrames(t.name+"_"+name, count, func(i int) *paint.Layer {
		l := t.page.Layer(tile, tile)
		draw(l, i)
		return l
	})
}

// addTurned adds a square picture as name_across, and mirrored in its diagonal as name_along.
func (t tileset) addTurned(name string, draw func(l *paint.Layer)) {
	across, along := t.page.Layer(tile, tile), t.page.Layer(tile, tile)
	draw(across)
	for x, y := range across.Painted() {
		along.Dot(y, x, across.At(x, y))
	}
	t.page.Add(t.name+"_"+name+"_across", across)
	t.page.Add(t.name+"_"+name+"_along", along)
}

func add(p *paint.Page, name string, w, h int, draw func(l *paint.Layer)) {
	l := p.Layer(w, h)
	draw(l)
	p.Add(name, l)
}
