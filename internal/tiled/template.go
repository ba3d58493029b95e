package tiled

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// maxTemplateChain bounds templates that name templates, where links may disguise a loop.
const maxTemplateChain = 16

// inherit fills in an object of a file from its template. The chain is the templates that led here.
func (l *linker) inherit(o *Object, file string, chain []string) error {
	name := o.kept.Get("template")
	if name == "" || o.template != nil {
		return nil
	}
	path := resolve(file, name)
	if slices.Contains(chain, path) || len(chain) == maxTemplateChain {
		return fmt.Errorf("the templates form a loop: %s", strings.Join(append(chain, path), " -> "))
	}
	read, known := l.templates[path]
	if !known {
		read.object, read.err = l.readTemplate(path, append(chain, path))
		l.templates[path] = read
	}
	if read.err != nil {
		return fmt.Errorf("template %q: %w", name, read.err)
	}
	if l.inherited += len(read.object.Properties) + len(read.object.Points); l.inherited > maxInherited {
		return fmt.Errorf("the objects are over the limit of %d inherited properties and points", maxInherited)
	}
	o.inherit(read.object)
	return nil
}

func (l *linker) readTemplate(path string, chain []string) (*Object, error) {
	source, err := l.read(path, nil)
	if err != nil {
		return nil, err
	}
	var (
		object *Object
		ref    TilesetRef
	)
	err = readDocument(path, source, "template", func(element) {}, func(e element) {
		e.takeAll("tileset", func(child element) { ref = readTilesetRef(child) })
		e.takeAll("object", func(child element) { object = new(readObject(child)) })
		if object == nil {
			e.failf("the template has no object")
		}
	})
	if err != nil {
		return nil, err
	}
	if object.GID != 0 {
		if ref.Source == "" || object.GID.Plain() < ref.FirstGID {
			return nil, Errorf(path, object.Line, "tile %d is in no tileset", object.GID.Plain())
		}
		first, err := l.adopt(resolve(path, ref.Source))
		if err != nil {
			return nil, Errorf(path, ref.Line, "%w", err)
		}
		object.GID += first - ref.FirstGID
	}
	for i := range object.Properties {
		object.Properties[i].inherited = true
	}
	return object, l.inherit(object, path, chain)
}

// adopt returns the map's first GID for a template's tileset, adding it to the map if need be, as Tiled does.
func (l *linker) adopt(path string) (GID, error) {
	for _, ref := range l.Tilesets {
		if ref.Source != "" && absolute(resolve(l.File, ref.Source)) == absolute(path) {
			return ref.FirstGID, nil
		}
	}
	if len(l.Tilesets) >= MaxTilesets {
		return 0, fmt.Errorf("the map is over the limit of %d tilesets", MaxTilesets)
	}
	ref := TilesetRef{FirstGID: l.NextGID(), Source: relative(filepath.Dir(l.File), path)}
	if err := l.linkTileset(&ref); err != nil {
		return 0, err
	}
	l.Tilesets = append(l.Tilesets, ref)
	return ref.FirstGID, nil
}

// inherit takes from a template whatever the object does not say itself.
func (o *Object) inherit(t *Object) {
	o.template = t
	o.Name, o.Class, o.GID = cmp.Or(o.Name, t.Name), cmp.Or(o.Class, t.Class), cmp.Or(o.GID, t.GID)
	o.Width, o.Height = cmp.Or(o.Width, t.Width), cmp.Or(o.Height, t.Height)
	if !o.kept.Has("rotation") {
		o.Rotation = t.Rotation
	}
	if !o.kept.Has("visible") {
		o.Hidden = t.Hidden
	}
	if o.shape == nil {
		o.Shape, o.Points, o.Text, o.shape = t.Shape, slices.Clone(t.Points), t.Text, t.shape
	}
	own := o.Properties
	for _, property := range t.Properties {
		if own.index(property.Name) < 0 {
			o.Properties = append(o.Properties, property)
		}
	}
}
