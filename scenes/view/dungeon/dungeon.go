// Package dungeon adds the Spirit Tower's HUD to a view, and shows on the floor what each spectre can see.
package dungeon

import (
	"cmp"
	"errors"
	"image"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/tower"
	"threeroads/scenes/view"
	"threeroads/scenes/view/dialogue"
	"threeroads/scenes/view/hud"
)

const (
	slotWidth, slotHeight = 23, 22 // pixels
	margin                = 6
	nameTicks             = 240 // how long a numbered floor shows its name
	// floorProperty is the map property that numbers a designed floor.
	floorProperty = "order"
)

type extras struct {
	view.Basic

	box                            *dialogue.Box
	items                          map[string]view.Item
	icons                          map[string]*gfx.Sprite // of landmarks, by kind
	floors                         map[string]*gfx.Sprite // by look, as they are needed
	plainFloor, rubble             *gfx.Sprite
	chestClue, signClue, blockClue gfx.Animation
	ward                           gfx.Animation

	explored explored
	corner   image.Point // the map pixel at the top left of the latest picture
	yielded  int         // ticks by which the minimap has faded
	boss     hud.BossBar
	news     news
	parried  bool // a shot has been turned back
}

// New returns the dungeon's extras.
func New(stage *view.Stage) (view.Extras, error) {
	x := &extras{icons: map[string]*gfx.Sprite{}, floors: map[string]*gfx.Sprite{}}
	problems := []error{stage.Sprites.Find(map[string]**gfx.Sprite{"tower_floor_0": &x.plainFloor, "tower_rubble_0": &x.rubble})}
	var err error
	for kind, mark := range landmarks {
		x.icons[kind], err = stage.Sprites.Sprite(mark.icon)
		problems = append(problems, err)
	}
	for name, frames := range map[string]*gfx.Animation{"mark_chest": &x.chestClue, "mark_read": &x.signClue, "mark_restore": &x.blockClue, "boss_ward": &x.ward} {
		*frames, err = stage.Sprites.Animation(name)
		problems = append(problems, err)
	}
	x.items, err = loadItems(stage.Sprites)
	problems = append(problems, err)
	x.box, err = dialogue.New(stage)
	return x, errors.Join(append(problems, err)...)
}

func (x *extras) Reset() {
	x.explored.reset()
	x.boss, x.news, x.yielded, x.parried = hud.BossBar{}, news{}, 0, false
}

func (x *extras) Tick(f *view.Frame) {
	if f.Ticks%exploreTicks == 0 {
		x.explore(f)
	}
	x.followBoss(f)
	x.yieldMinimap(f)
	x.news.follow(f)
	x.parried = x.parried || len(components.Turned.Read(f.ECS())) > 0
}

func (x *extras) DrawFloor(f *view.Frame) {
	x.drawBreaches(f)
	drawSights(f)
}

func (x *extras) DrawHUD(f *view.Frame) {
	if x.explored.bounds.Empty() { // before the first tick
		x.explore(f)
	}
	x.Basic.DrawHUD(f)
	x.drawSatchel(f)
	drawFloorName(f)
	x.drawMinimap(f)
	x.drawBoss(f)
	x.news.draw(f)
	x.drawDialogue(f)
	x.drawIris(f)
}

func drawFloorName(f *view.Frame) {
	level, right := f.Game.World.Level, image.Pt(gfx.Width-slotWidth-2*margin, margin+(slotHeight-f.HUD.Display.Height)/2)
	name := f.Words.Text(level.Name)
	number := cmp.Or(level.Properties[tower.NumberProperty], level.Properties[floorProperty])
	if number == "" || number == "0" {
		f.HUD.Display.Draw(f.Canvas, name, right, hud.Plain().Aligned(text.Right))
		return
	}
	// The name gives way to the number, which hides less of the room.
	nameRise := f.HUD.Display.LineHeight / 2 // pixels by which the number makes room
	right.Y -= max(0, min(nameRise, nameTicks-f.Ticks))
	f.HUD.Display.Draw(f.Canvas, f.Words.With("tower.floor", number), right, hud.Plain().Aligned(text.Right))
	if f.Ticks < nameTicks-nameRise {
		f.HUD.Display.Draw(f.Canvas, name, right.Add(image.Pt(0, 2*nameRise)), hud.Gold().Aligned(text.Right))
	}
}
