package browser

import (
	"cmp"
	"image"
	"os"
	"path/filepath"
	"slices"
	"time"

	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/overview"
	"threeroads/internal/tiled"
)

// scanEvery is the ticks between looks at the player's folder.
const scanEvery = 60

// card is a level on the shelf.
type card struct {
	path     string       // of a player's level
	shipped  *level.Level // or else this
	modified time.Time

	name    string
	picture *gfx.Sprite // nil until it is drawn
	fault   string      // why it cannot be read
	wanted  bool
}

func (c *card) key() string {
	if c.shipped != nil {
		return string(c.shipped.World) + "/" + c.shipped.ID
	}
	return filepath.Base(c.path)
}

// portrait is what reading a level in the background finds.
type portrait struct {
	card    *card
	name    string
	picture *image.NRGBA
	err     error
}

// shelf is the levels, and the work of drawing them: one at a time, so that a folder of large maps cannot fill the memory.
type shelf struct {
	folder       string
	own, shipped []*card
	queue        []*card
	working      chan portrait // nil unless a level is being drawn
	ticks        int
}

func (s *shelf) load(folder string) error {
	s.folder = folder
	kit, err := level.ShippedKit()
	if err != nil {
		return err
	}
	for _, world := range level.AllWorlds() {
		levels, err := kit.Levels(world)
		if err != nil {
			return err
		}
		for _, lvl := range levels {
			s.shipped = append(s.shipped, &card{shipped: lvl, name: lvl.Name})
		}
	}
	return nil
}

// scan lists the player's levels, newest first, and reports whether any has come, gone or been saved.
func (s *shelf) scan() bool {
	entries, _ := os.ReadDir(s.folder) // there is no folder until the first level is saved
	var found []*card
	for _, entry := range entries {
		path := filepath.Join(s.folder, entry.Name())
		info, err := os.Stat(path)
		if err != nil || info.IsDir() || tiled.CheckName(path) != nil {
			continue
		}
		c := &card{path: path, modified: info.ModTime(), name: entry.Name()}
		if i := slices.IndexFunc(s.own, func(old *card) bool { return old.path == path && old.modified.Equal(c.modified) }); i >= 0 {
			c = s.own[i]
		}
		found = append(found, c)
	}
	slices.SortStableFunc(found, func(a, b *card) int { return b.modified.Compare(a.modified) })
	changed := !slices.Equal(found, s.own)
	s.own = found
	return changed
}

// want asks for a card's picture, now that it is on the screen.
func (s *shelf) want(c *card) {
	if !c.wanted {
		c.wanted, s.queue = true, append(s.queue, c)
	}
}

// tick reports whether there is anything new to show.
func (s *shelf) tick(sprites *gfx.Sprites) (changed bool) {
	if len(s.working) > 0 {
		s.hang(<-s.working, sprites)
		s.working, changed = nil, true
	}
	if s.working == nil && len(s.queue) > 0 {
		next, done := s.queue[0], make(chan portrait, 1)
		s.queue, s.working = s.queue[1:], done
		go func() { done <- portray(next) }()
	}
	s.ticks++
	return s.ticks%scanEvery == 0 && s.scan() || changed
}

func portray(c *card) portrait {
	p, lvl := portrait{card: c}, c.shipped
	if lvl == nil {
		if lvl, p.err = level.Load(c.path); p.err != nil {
			return p
		}
	}
	p.name = lvl.Name
	p.picture, p.err = overview.Thumbnail(lvl, pictureSize)
	return p
}

func (s *shelf) hang(p portrait, sprites *gfx.Sprites) {
	c := p.card
	if c.name = cmp.Or(p.name, c.name); p.err == nil {
		c.picture, p.err = sprites.Upload(p.picture)
	}
	if p.err != nil {
		c.fault = p.err.Error()
	}
}
