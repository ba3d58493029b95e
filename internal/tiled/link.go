package tiled

import (
	"errors"
	"fmt"

	"threeroads/internal/fault"
)

// maxInherited bounds the properties and points that templates multiply.
const maxInherited = 5 * MaxElements

// Finder returns a file that a map needs. If it is a tileset's image, owner is that tileset.
type Finder func(path string, owner *Tileset) ([]byte, error)

type linker struct {
	*Map
	find      Finder
	templates map[string]outcome
	images    map[string]Image // by path, since tiles may share one

	bytes, pixels, inherited int // against their limits
}

type outcome struct {
	object *Object
	err    error
}

// Link reads whichever of the map's tilesets, templates and images it does not
// have yet. It carries on past those that fail, and joins an *Error for each.
func (m *Map) Link(find Finder) error {
	l := &linker{Map: m, find: find, templates: map[string]outcome{}, images: map[string]Image{}}
	var problems []error
	for i := range m.Tilesets {
		err := l.linkTileset(&m.Tilesets[i])
		if _, placed := errors.AsType[*Error](err); err != nil && !placed {
			err = &Error{File: m.File, Line: m.Tilesets[i].Line, Err: err}
		}
		problems = append(problems, err)
	}
	reported := map[string]bool{}
	walk(m.Layers, func(layer *Layer) {
		problems = append(problems, l.linkImage(&layer.Image, m.File, nil))
		for i := range layer.Objects {
			o := &layer.Objects[i]
			if name, err := o.kept.Get("template"), l.inherit(o, m.File, nil); err != nil && !reported[name] {
				reported[name] = true
				problems = append(problems, &Error{File: m.File, Line: o.Line, Object: o.ID, Err: fault.BadTemplate.About(name, err)})
			}
		}
	})
	return errors.Join(problems...)
}

// Orphaned reports whether the object names a template that has not been read.
func (o Object) Orphaned() bool { return o.template == nil && o.kept.Get("template") != "" }

func (l *linker) read(path string, owner *Tileset) ([]byte, error) {
	errFull := fmt.Errorf("the map's images, tilesets and templates are over the limit of %d MB in all", MaxLinkedBytes>>20)
	if l.bytes > MaxLinkedBytes {
		return nil, errFull
	}
	data, err := l.find(path, owner)
	if l.bytes += len(data); l.bytes > MaxLinkedBytes {
		return nil, errFull
	}
	return data, err
}

func (l *linker) linkTileset(ref *TilesetRef) error {
	if ref.Tileset() == nil {
		path := resolve(l.File, ref.Source)
		source, err := l.read(path, nil)
		if err != nil {
			return fault.BadTileset.About(ref.Source, fmt.Errorf("tileset %q cannot be read: %w", ref.Source, err))
		}
		if ref.linked, err = ParseTileset(path, source); err != nil {
			return err
		}
	}
	set, file := ref.Tileset(), l.fileOf(*ref)
	problems := []error{l.linkImage(&set.Image, file, set)}
	for i := range set.Tiles {
		problems = append(problems, l.linkImage(&set.Tiles[i].Image, file, set))
	}
	return errors.Join(problems...)
}

// linkImage reads an image's file and size, but leaves its pixels packed.
func (l *linker) linkImage(picture *Image, file string, owner *Tileset) (err error) {
	if picture.Empty() {
		return nil
	}
	path := resolve(file, picture.Source)
	if known, ok := l.images[path]; ok && picture.Source != "" {
		picture.data, picture.size, picture.file = known.data, known.size, file
		return nil
	}
	if picture.data == "" {
		var data []byte
		data, err = l.read(path, owner)
		picture.data = string(data)
	}
	if picture.file = file; err == nil {
		err = picture.measure()
	}
	if size := picture.size; err == nil && (size.X > (MaxImagePixels-l.pixels)/size.Y) {
		err = fmt.Errorf("at %dx%d, %w", size.X, size.Y, ErrTooManyPixels)
	}
	if err != nil {
		if picture.size.X, picture.size.Y = 0, 0; picture.Source != "" {
			picture.data = ""
		}
		return picture.problem(err)
	}
	l.pixels += picture.size.X * picture.size.Y
	l.images[path] = *picture
	return nil
}
