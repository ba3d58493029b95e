package editor

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"threeroads/internal/gfx"
	"threeroads/internal/platform"
	"threeroads/internal/tiled"
	"threeroads/internal/ui/widget"
)

const layerRows, layerHeight = 4, 14

func (e *Editor) stepLayer(by int) {
	e.layer = e.layers[max(0, min(slices.Index(e.layers, e.layer)+by, len(e.layers)-1))]
}

func (e *Editor) layerName(layer *tiled.Layer) string {
	return e.Kit.Words.Or("editor.layer."+strings.ReplaceAll(layer.Name, " ", "_"), layer.Name)
}

func (e *Editor) addLayer() {
	layer, err := e.doc.AddLayer(e.Kit.Words.With("editor.layer_number", strconv.Itoa(len(e.layers)+1)))
	if err != nil {
		e.warn(e.say("editor.too_large"))
		return
	}
	e.layer = layer
}

// layLayers lists the tile layers, top first, round the one being painted.
func (e *Editor) layLayers() {
	current, head := slices.Index(e.layers, e.layer), gfx.Box(layersBox.Min.X, layersBox.Min.Y-layerHeight-1, layersBox.Dx(), layerHeight)
	buttons := []widget.Control{
		e.button("editor.layer_add", "add", e.addLayer),
		e.button("editor.layer_up", "up", func() { e.doc.MoveLayer(e.layer, 1) }),
		e.button("editor.layer_down", "down", func() { e.doc.MoveLayer(e.layer, -1) }),
		e.button("editor.layer_remove", "remove", func() { e.doc.RemoveLayer(e.layer) }),
	}
	buttons[1].Off, buttons[2].Off, buttons[3].Off = current == len(e.layers)-1, current == 0, len(e.layers) == 1
	e.sheet.Add(widget.Control{Look: widget.Label, Text: e.say("editor.layers"), Box: head})
	for i, c := range buttons {
		c.Box = gfx.Box(head.Max.X+1-(len(buttons)-i)*(layerHeight+1), head.Min.Y, layerHeight, layerHeight)
		e.sheet.Add(c)
	}
	top := min(len(e.layers)-1, max(current+1, layerRows-1))
	for row := range min(layerRows, len(e.layers)) {
		layer, box := e.layers[top-row], gfx.Box(layersBox.Min.X, layersBox.Min.Y+row*layerHeight, layerHeight, layerHeight-1)
		eye := e.button("editor.layer_show", "shown", func() { e.doc.ToggleLayer(layer) })
		if layer.Hidden {
			eye.Icon = e.icons["hidden"]
		}
		eye.ID, eye.Look, eye.Box = "eye."+strconv.Itoa(top-row), widget.Row, box
		e.sheet.Add(eye)
		box = image.Rect(box.Max.X+1, box.Min.Y, layersBox.Max.X, box.Max.Y)
		name := widget.Control{
			ID: "layer." + strconv.Itoa(top-row), Look: widget.Row, Box: box, On: layer == e.layer,
			Text: widget.Cut(e.Kit.Body, e.layerName(layer), box.Dx()-8), Do: e.command(func() { e.layer = layer }),
		}
		if key, beside := map[int]platform.Key{current + 1: platform.KeyPageUp, current - 1: platform.KeyPageDown}[top-row]; beside {
			name.Keys = []widget.Chord{widget.Key(key)}
		}
		e.sheet.Add(name)
	}
}
