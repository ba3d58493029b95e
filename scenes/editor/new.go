package editor

import (
	"image"
	"path/filepath"
	"strconv"

	"threeroads/internal/edit"
	"threeroads/internal/edit/starter"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
)

func (e *Editor) showNew() {
	if err := e.paintCards(); err != nil {
		e.warn(e.explain(err))
		return
	}
	world, name := e.world, e.freshName()
	var look, width, height string
	choose := func(chosen *starter.World) {
		world, look, width, height = chosen, chosen.Styles[0].Look, strconv.Itoa(chosen.Size[0]), strconv.Itoa(chosen.Size[1])
	}
	choose(world)
	create := func() string {
		size, complaint := e.readSize(width, height, starter.Least)
		if complaint != "" {
			return complaint
		}
		m, err := world.New(name, world.Style(look), size, e.say)
		if err != nil {
			return e.say("editor.too_large")
		}
		path := e.path
		if exists(path) {
			path = "" // that file is another level
		}
		e.Guard(func() { e.startSession(m, path) })
		return ""
	}
	e.show("editor.new", 400, func(f *widget.Form) {
		e.layWorlds(f, world, choose)
		f.Field("name", e.say("editor.property.name"), &name)
		f.Choice("look", e.say("editor.property.look"), &look, world.Looks(), e.lookName)
		f.Field("width", e.say("editor.width"), &width)
		f.Field("height", e.say("editor.height"), &height)
		f.Answers(e.accept("editor.create", create), e.cancelAnswer())
	})
	e.dialog.Focus = "world." + string(world.Name)
	e.refresh()
}

// freshName is one that tells a new level from the player's others.
func (e *Editor) freshName() string {
	name := e.say("editor.untitled")
	for n := 2; exists(filepath.Join(e.Levels, slug(name)+".tmx")); n++ {
		name = e.say("editor.untitled") + " " + strconv.Itoa(n)
	}
	return name
}

func (e *Editor) lookName(look string) string { return e.nameOf("editor.look.", look) }

// layWorlds adds a card for each world, with its picture.
func (e *Editor) layWorlds(f *widget.Form, chosen *starter.World, choose func(*starter.World)) {
	row := f.Room(74)
	width := (row.Dx() + 4) / len(e.worlds)
	inside := min(width-8, cardSize.X) // a card has a gap beside it and a rim
	for i, world := range e.worlds {
		name := e.say("editor.world." + string(world.Name))
		pick := func(by int) {
			next := e.worlds[gfx.Wrap(i+by, len(e.worlds))]
			if e.dialog.Focus = "world." + string(next.Name); next != chosen {
				choose(next)
			}
		}
		picture := e.cards[world].Part(gfx.Box((cardSize.X-inside)/2, 0, inside, cardSize.Y))
		f.Add(widget.Control{
			ID: "world." + string(world.Name), Box: gfx.Box(i*width, row.Min.Y, width-4, row.Dy()-2), On: world == chosen,
			Do: func() { pick(0) }, Step: pick,
			Paint: func(box image.Rectangle) {
				fade := float32(0.45)
				if world == chosen {
					fade = 0
				}
				e.canvas().Draw(&picture, box.Min.Add(image.Pt(2, 2)), gfx.Style{Fade: fade})
				box.Min.Y = box.Max.Y - 16
				e.Kit.Label(e.Kit.Body, name, box, ui.Emphasis(world == chosen).Aligned(text.Centre))
			},
		})
	}
}

// readSize reads a width and a height, or complains of them.
func (e *Editor) readSize(width, height string, least image.Point) (size image.Point, complaint string) {
	x, xErr := strconv.Atoi(width)
	y, yErr := strconv.Atoi(height)
	if xErr != nil || yErr != nil || x < least.X || y < least.Y {
		return size, e.Kit.Words.With("editor.too_small", strconv.Itoa(least.X)+"x"+strconv.Itoa(least.Y))
	}
	return image.Pt(x, y), ""
}

// cardSize is that of a world's picture, in pixels.
var cardSize = image.Pt(93, 54)

// paintCards draws the start of each world's new level, once, into one target.
func (e *Editor) paintCards() error {
	if len(e.cards) == len(e.worlds) {
		return nil
	}
	c := e.canvas()
	sheet, err := c.NewTarget()
	if err != nil {
		return err
	}
	whole, screen := sheet.Sprite(), e.picture.screen.Sprite()
	defer c.SetTarget(c.SetTarget(sheet))
	e.cards = map[*starter.World]*gfx.Sprite{}
	for i, world := range e.worlds {
		m, err := world.New("", world.Styles[0], image.Pt(world.Size[0], world.Size[1]), e.say)
		if err != nil {
			return err
		}
		p, err := e.openPlaytest(string(world.Name), m)
		if err != nil {
			return err
		}
		c.SetTarget(e.picture.screen)
		p.view.Draw(1)
		c.SetTarget(sheet)
		corner := edit.Clamp(p.view.Focus().Sub(image.Pt(cardSize.X/2, cardSize.Y-10)), image.Rectangle{Max: gfx.Screen().Max.Sub(cardSize)})
		crop, card := screen.Part(image.Rectangle{Min: corner, Max: corner.Add(cardSize)}), whole.Part(gfx.Box(i*cardSize.X, 0, cardSize.X, cardSize.Y))
		c.Draw(&crop, image.Pt(i*cardSize.X, 0), gfx.Style{})
		e.cards[world] = &card
	}
	return nil
}
