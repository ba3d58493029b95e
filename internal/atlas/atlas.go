// Package atlas is the index of the game's art: which page holds each sprite,
// animation and font, and where. Loading reads only the small text indexes;
// a page's pixels are decoded when they are asked for.
package atlas

import (
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"path"
	"strconv"
	"strings"
)

// Dir is the folder, inside the resources, that holds the pages and their indexes.
const Dir = "atlas"

// Frame is one picture: a rectangle of a page, in pixels. It is drawn by its bottom centre.
type Frame struct {
	Page       int // index into Atlas.Pages
	X, Y, W, H int
}

// Page is one texture.
type Page struct {
	Name string
	W, H int
}

// Atlas finds frames by name. Names are unique across pages.
type Atlas struct {
	Pages []Page

	files   fs.FS
	sprites map[string][]Frame
	fonts   map[string]*Font
}

// Load reads the index of every page in the Dir folder of files, usually resources.Atlas.
func Load(files fs.FS) (*Atlas, error) {
	indexes, err := fs.Glob(files, Dir+"/*.txt")
	if err != nil {
		return nil, fmt.Errorf("list atlas pages: %w", err)
	}
	a := &Atlas{files: files, sprites: make(map[string][]Frame, 2048), fonts: map[string]*Font{}}
	for _, file := range indexes {
		text, err := fs.ReadFile(files, file)
		if err != nil {
			return nil, fmt.Errorf("read atlas index: %w", err)
		}
		a.Pages = append(a.Pages, Page{Name: strings.TrimSuffix(path.Base(file), ".txt")})
		if err := a.parseIndex(file, string(text)); err != nil {
			return nil, err
		}
	}
	a.gatherAnimations()
	return a, nil
}

// gatherAnimations files name_0, name_1... under name too, unless a still sprite has that name.
func (a *Atlas) gatherAnimations() {
	var stems []string
	for name := range a.sprites {
		if stem, ok := strings.CutSuffix(name, "_0"); ok && a.sprites[stem] == nil {
			stems = append(stems, stem)
		}
	}
	for _, stem := range stems {
		var frames []Frame
		for next := a.sprites[stem+"_0"]; next != nil; next = a.sprites[stem+"_"+strconv.Itoa(len(frames))] {
			frames = append(frames, next[0])
		}
		a.sprites[stem] = frames
	}
}

// Frames returns the one frame of a still sprite ("pot", "coin_2") or all the
// frames of an animation ("coin"). The caller must not change them.
func (a *Atlas) Frames(name string) ([]Frame, error) {
	frames, ok := a.sprites[name]
	if !ok {
		return nil, fmt.Errorf("no sprite is named %q", name)
	}
	return frames, nil
}

// Has reports whether Frames knows the name.
func (a *Atlas) Has(name string) bool { return a.sprites[name] != nil }

// Image decodes a page. Its alpha is straight, not premultiplied.
func (a *Atlas) Image(page int) (*image.NRGBA, error) {
	name := path.Join(Dir, a.Pages[page].Name+".png")
	file, err := a.files.Open(name)
	if err != nil {
		return nil, fmt.Errorf("open atlas page: %w", err)
	}
	defer func() { _ = file.Close() }()
	decoded, err := png.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	pixels, ok := decoded.(*image.NRGBA)
	if !ok {
		return nil, fmt.Errorf("%s: not an 8-bit RGBA picture", name)
	}
	return pixels, nil
}
