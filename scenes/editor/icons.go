package editor

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/look"
	"threeroads/internal/mosaic"
	"threeroads/internal/scenery"
	"threeroads/internal/tiled"
)

// icons are the sprites tool_NAME, by name.
type icons map[string]*gfx.Sprite

func loadIcons(sprites *gfx.Sprites) (found icons, err error) {
	found = icons{}
	for _, name := range []string{
		"select", "brush", "rectangle", "flood", "background", "eraser", "picker", "hand", "undo", "redo", "save", "zoom_in", "zoom_out", "solid",
		"play", "prove", "problem", "fine", "help", "menu", "shown", "hidden", "add", "remove", "up", "down", "folder", "marker", "zone", "start",
	} {
		if found[name], err = sprites.Sprite("tool_" + name); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// likeness is the one sprite that stands for a class.
type likeness struct {
	sprite  *gfx.Sprite
	box     image.Rectangle // from its feet
	side    *likeness       // for a door in a wall that runs up the screen; may be nil
	standIn bool            // the class has no picture, so this is a mark
}

func (k *kind) picture(e *Editor) *likeness {
	if k.shown != nil {
		return k.shown
	}
	mark := e.icons["marker"]
	if k.Shape == tiled.Rectangle {
		mark = e.icons["zone"]
	}
	k.shown = &likeness{sprite: mark, box: gfx.Standing(image.Point{}, mark.Size), standIn: true}
	// The largest candidate stands for the class.
	consider := func(name string, feet image.Point) {
		sprite, err := e.Stage.Sprites.Sprite(name)
		if err == nil && (k.shown.standIn || sprite.Size.X*sprite.Size.Y > k.shown.box.Dx()*k.shown.box.Dy()) {
			k.shown = &likeness{sprite: sprite, box: gfx.Standing(feet, sprite.Size)}
		}
	}
	if prop := e.world.Marks[k.Name]; prop != "" {
		k.shown = e.catalog.kind(prop).picture(e)
	}
	if k.prop == nil {
		consider(e.restingSprite(k.Name, look.Down))
		if name, feet := e.restingSprite(k.Name, look.Side); name != "" {
			if sprite, err := e.Stage.Sprites.Sprite(name); err == nil {
				k.shown.side = &likeness{sprite: sprite, box: gfx.Standing(feet, sprite.Size)}
			}
		}
		return k.shown
	}
	for i := range k.prop.Parts {
		if piece, drawn := k.prop.Parts[i].Place(image.Point{}, i, false); drawn && piece.Layer != scenery.Light && piece.Layer != scenery.Glow {
			consider(piece.Sprite, piece.At)
		}
	}
	return k.shown
}

// restingSprite names the animation of an entity at rest, and says where that stands from its feet.
func (e *Editor) restingSprite(class string, facing look.Facing) (name string, feet image.Point) {
	if class == level.StartClass {
		class = e.world.Player
	}
	return e.catalog.actors[class].Resting(class, facing, e.Stage.Sprites.Has)
}

func (e *Editor) spriteOf(it item) *gfx.Sprite {
	c := e.catalog
	if it.tile == 0 {
		return c.kind(it.class).picture(e).sprite
	}
	if c.swatches[it.tile] == nil && c.mosaic != nil {
		if tile := c.mosaic.Tile(it.tile); tile.Picture != nil {
			art := mosaic.Art{Tile: tile, Size: image.Pt(level.TileSize, level.TileSize)}
			if sprite, err := e.Stage.Sprites.Upload(art.Paint(art.Bounds())); err == nil {
				c.swatches[it.tile] = sprite
			}
		}
	}
	if c.swatches[it.tile] == nil {
		return e.icons["problem"]
	}
	return c.swatches[it.tile]
}
