// Package town adds Teis's HUD to a view: where the hero is, the bells, conversations and the shop.
package town

import (
	"cmp"
	"errors"
	"image"
	"strconv"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/script"
	"threeroads/internal/ui"
	"threeroads/scenes/view"
	"threeroads/scenes/view/dialogue"
	"threeroads/scenes/view/hud"
	"threeroads/systems/town"
)

const (
	margin     = 6 // pixels
	toastTicks = 200

	shopDimming = 0.6 // or the room glares between its panels
)

// passAt is beside the hearts.
var passAt = image.Pt(52, 5)

type extras struct {
	view.Basic

	script     *script.Script
	box        *dialogue.Box
	lines      map[string]line
	portraits  map[string]*gfx.Sprite
	wares      []ware
	prompts    []ui.Prompt // the shop's
	bell, pass *gfx.Sprite
	hasPass    script.Flags
	marks      marks
	guide      guide
	signs      signs

	corner  image.Point // the map pixel at the top left of the latest picture
	worn    script.Flags
	typing  typing
	choices []string // reused by each frame
}

// New returns the town's extras.
func New(stage *view.Stage) (view.Extras, error) {
	x := &extras{script: script.Shipped(), lines: linesOf(script.Shipped()), prompts: shopPrompts()}
	var problems [8]error
	x.box, problems[0] = dialogue.New(stage)
	x.portraits, problems[1] = loadPortraits(x.lines, stage.Sprites)
	x.wares, problems[2] = loadWares(x.script, stage.Sprites)
	x.bell, problems[3] = stage.Sprites.Sprite("item_bell")
	x.pass, problems[5] = stage.Sprites.Sprite("item_pass")
	x.marks, problems[4] = loadMarks(x.lines, stage.Sprites)
	x.guide.arrow, problems[7] = stage.Sprites.Sprite("mark_way")
	x.hasPass, problems[6] = x.script.Flags("pass")
	return x, errors.Join(problems[:]...)
}

func flags(f *view.Frame) script.Flags { return components.Story.Get(f.ECS()).Flags }

// Setting is that of the map's property look_N, for the most bells N that are home.
func (x *extras) Setting(f *view.Frame) string {
	lvl := f.Game.World.Level
	name := lvl.Look
	for bell := range x.script.Bells(flags(f)) {
		name = cmp.Or(lvl.Properties["look_"+strconv.Itoa(bell+1)], name)
	}
	return name
}

func (x *extras) Reset() { x.typing.hurried, x.worn = false, script.Flags{} }

func (x *extras) Tick(f *view.Frame) {
	if len(components.Spoke.Read(f.ECS())) > 0 {
		x.typing.hurried = false
	}
	for _, scene := range components.Performed.Read(f.ECS()) {
		if name := x.script.Scenes[scene].Sound; name != "" {
			f.Sound(name)
		}
	}
	if now := flags(f); now != x.worn {
		x.worn, f.Loadout = now, x.script.Loadout(now)
	}
	x.guide.follow(f, x.script.Task(flags(f)))
}

// DrawAir names the doorways, and marks what is worth walking up to.
func (x *extras) DrawAir(f *view.Frame) {
	x.corner = f.Canvas.Corner
	if !town.Talking(f.Game.World) && !f.Game.Over() {
		x.signs.draw(f)
		x.drawMarks(f)
	}
}

func (x *extras) DrawHUD(f *view.Frame) {
	w := f.Game.World
	if town.Shopping(w) {
		f.Canvas.Fill(gfx.Screen(), ui.Void.Alpha(shopDimming))
	}
	x.Basic.DrawHUD(f)
	if !town.Shopping(w) {
		x.drawPlace(f)
	}
	if flags(f).Has(x.hasPass) {
		f.HUD.Icon(x.pass, passAt.Add(image.Pt((hud.BadgeSize+3)*(f.Game.Players()-1), 0)))
	}
	if story := components.Story.Get(w.ECS); story.Toast != 0 && !town.Talking(w) {
		f.HUD.Toast(f.Words.Text(x.lines[x.script.Scenes[story.Toast-1].Toast].words), w.Run().Ticks-story.ToastAt, toastTicks)
	}
	switch {
	case town.Shopping(w):
		x.drawShop(f)
	case town.Talking(w):
		x.drawDialogue(f)
	case !f.Game.Over():
		x.drawGuide(f)
	}
}

func (x *extras) heroOnScreen(f *view.Frame) image.Point {
	return f.Feet(f.Game.Player(0).Entity).Sub(x.corner)
}

// drawPlace names the map on a plate, over a bell for each that is home.
func (x *extras) drawPlace(f *view.Frame) {
	name := f.Words.Text(f.Game.World.Level.Name)
	width := f.HUD.Display.Width(name) + 4*margin
	plate := gfx.Box(gfx.Width-margin-width, margin, width, f.HUD.Display.Height+2*margin)
	f.HUD.Panel(plate)
	f.HUD.Display.Draw(f.Canvas, name, image.Pt(plate.Min.X+width/2, plate.Min.Y+margin), hud.Gold().Aligned(text.Centre))
	for bell := range x.script.Bells(flags(f)) {
		f.HUD.Icon(x.bell, image.Pt(plate.Max.X-(bell+1)*(x.bell.Size.X+3), plate.Max.Y+3))
	}
}
