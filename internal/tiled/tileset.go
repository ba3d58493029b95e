package tiled

// TilesetRef is a map's use of a tileset: the path of an external one, as
// written, or else an embedded one.
type TilesetRef struct {
	FirstGID GID
	Source   string
	Embedded *Tileset
	Line     int
}

// Tileset is a sheet or a collection of tiles.
type Tileset struct {
	Name                  string
	TileWidth, TileHeight int
	TileCount, Columns    int
	Margin, Spacing       int
	ObjectAlignment       string // the part of a tile object at its position; empty is bottom left
	Image                 Image  // of a sheet
	Tiles                 []Tile // only those with something to say
	Properties            Properties
}

// Tile is what a tileset says of one tile.
type Tile struct {
	ID         int
	Class      string
	Image      Image // in a collection
	Properties Properties
}

// Image is a picture file, by its path as written.
type Image struct {
	Source        string
	Width, Height int
}

// ParseTileset reads a .tsx document. The file name is for errors, which are *Error.
func ParseTileset(file string, source []byte) (*Tileset, error) {
	tileset := &Tileset{}
	if err := readDocument(file, source, "tileset", tileset.read); err != nil {
		return nil, err
	}
	return tileset, nil
}

func readTilesetRef(e element) TilesetRef {
	ref := TilesetRef{FirstGID: e.gid("firstgid"), Source: e.attribute("source"), Line: e.line}
	if ref.FirstGID == 0 {
		e.failf("<tileset> needs a firstgid of 1 or more")
	}
	if ref.Source != "" {
		e.skip()
		return ref
	}
	ref.Embedded = &Tileset{}
	ref.Embedded.read(e)
	return ref
}

func (t *Tileset) read(e element) {
	*t = Tileset{
		Name: e.attribute("name"), TileWidth: e.whole("tilewidth"), TileHeight: e.whole("tileheight"),
		TileCount: e.whole("tilecount"), Columns: e.whole("columns"),
		Margin: e.whole("margin"), Spacing: e.whole("spacing"), ObjectAlignment: e.attribute("objectalignment"),
	}
	e.children(func(child element) {
		if child.name == "tile" {
			t.Tiles = append(t.Tiles, readTile(child))
		} else {
			readImageOrProperties(child, &t.Image, &t.Properties)
		}
	})
}

func readTile(e element) Tile {
	tile := Tile{ID: e.whole("id"), Class: e.class()}
	e.children(func(child element) { readImageOrProperties(child, &tile.Image, &tile.Properties) })
	return tile
}

func readImageOrProperties(e element, image *Image, properties *Properties) {
	switch e.name {
	case "image":
		*image = readImage(e)
	case "properties":
		properties.read(e, "")
	default:
		e.skip()
	}
}

func readImage(e element) Image {
	e.skip()
	return Image{Source: e.attribute("source"), Width: e.whole("width"), Height: e.whole("height")}
}
