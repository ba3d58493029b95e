package editor

import (
	"image"
	"slices"
	"strconv"

	"threeroads/internal/level"
	"threeroads/internal/level/class"
	"threeroads/internal/ui/widget"
)

func (e *Editor) showSettings() {
	style, old := e.style(), e.doc.Map.Properties.Get("look")
	fits := slices.DeleteFunc(e.world.Looks(), func(look string) bool { return e.world.Style(look).Ground != style.Ground })
	specs := []class.Property{{Name: "name"}, {Name: "look", Choices: fits, Required: true}, {Name: "world", Required: true}}
	for _, world := range level.AllWorlds() {
		specs[2].Choices = append(specs[2].Choices, string(world))
	}
	others, err := class.MapProperties(e.world.Name)
	if err != nil {
		e.warn(e.explain(err))
	}
	for _, spec := range others {
		if !slices.ContainsFunc(specs, func(listed class.Property) bool { return listed.Name == spec.Name }) {
			specs = append(specs, spec)
		}
	}
	q := e.ask(specs, e.doc.Map.Properties)
	e.show("editor.settings", usualDialog, func(f *widget.Form) {
		e.layQuestions(f, q)
		f.Answers(e.accept("editor.ok", func() string {
			complaint := e.apply(q, e.doc.SetProperty)
			if look := e.doc.Map.Properties.Get("look"); complaint == "" && look != old {
				return e.explain(e.doc.SwapTileset(style.Tileset, e.world.Style(look).Tileset))
			}
			return complaint
		}), e.cancelAnswer())
	})
}

func (e *Editor) showResize() {
	old := e.doc.Bounds().Max
	width, height, across, down := strconv.Itoa(old.X), strconv.Itoa(old.Y), "right", "down"
	if !e.world.Floored {
		down = "up" // the ground stays at the bottom
	}
	side := func(name string) string { return e.say("editor.value." + name) }
	e.show("editor.resize", usualDialog, func(f *widget.Form) {
		f.Field("width", e.say("editor.width"), &width)
		f.Choice("across", e.say("editor.resize_at"), &across, []string{"right", "left"}, side)
		f.Field("height", e.say("editor.height"), &height)
		f.Choice("down", e.say("editor.resize_at"), &down, []string{"down", "up"}, side)
		f.Answers(e.accept("editor.ok", func() string {
			size, complaint := e.readSize(width, height, image.Pt(1, 1))
			var shift image.Point
			if across == "left" {
				shift.X = size.X - old.X
			}
			if down == "up" {
				shift.Y = size.Y - old.Y
			}
			if complaint == "" && e.doc.Resize(size, shift) != nil {
				return e.say("editor.too_large")
			}
			return complaint
		}), e.cancelAnswer())
	})
}
