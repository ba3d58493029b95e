package dungeon

import (
	"image"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	"threeroads/systems"
)

// itemIcons names the picture of each thing that can be carried or come out of a chest.
var itemIcons = map[string]string{
	"sword": "hero_sword", "shield": "tower_icon_shield", "coin": "coin_0", "purse": "purse", "heart": "heart_full",
	"heart_container": "heart_container_0", "potion": "potion", "key": "key", "great_key": "tower_great_key",
}

func loadItems(sprites *gfx.Sprites) (map[string]view.Item, error) {
	items := map[string]view.Item{}
	for name, icon := range itemIcons {
		sprite, err := sprites.Sprite(icon)
		if err != nil {
			return nil, err
		}
		items[name] = view.Item{Icon: sprite, Name: "item." + name + ".name", About: "item." + name + ".about"}
	}
	return items, nil
}

// Items lists the heroes' arms and the contents of their satchel.
func (x *extras) Items(f *view.Frame) []view.Item {
	slot := func(name string, count int, counted bool) view.Item {
		item := x.items[name]
		item.Count, item.Counted = count, counted
		return item
	}
	bag, first := components.Satchel.Get(f.ECS()), f.Game.Player(0)
	potion := slot("potion", bag.Potions, true)
	if hero, hurt := mostHurt(f); hurt && bag.Potions > 0 && !f.Game.Over() {
		potion.Use[hero] = command.Drink
	}
	return []view.Item{
		slot("sword", 1, false), slot("shield", 1, false), potion,
		slot("key", bag.Keys, true), slot("great_key", bag.GreatKeys, false),
		slot("heart_container", (first.Health().Most-int(first.Stats.Health))/2, true),
	}
}

func mostHurt(f *view.Frame) (number int, hurt bool) {
	most := 0
	for hero := range f.Game.World.Actors(systems.LivingPlayers) {
		if lost := hero.Health().Most - hero.Health().Now; lost > most {
			most, number = lost, hero.Player().Number
		}
	}
	return number, most > 0
}

// drawSatchel puts keys beside the coins, and potions in the slot at the top right.
func (x *extras) drawSatchel(f *view.Frame) {
	const rowHeight, afterCoins = 14, 54
	bag, pen := components.Satchel.Get(f.ECS()), image.Pt(afterCoins, 8+rowHeight*f.Game.Players())
	if key := x.items["key"].Icon; bag.Keys > 0 {
		f.HUD.Icon(key, pen.Add(image.Pt(0, 4-key.Size.Y/2)))
		pen.X = f.HUD.Display.DrawNumber(f.Canvas, bag.Keys, 1, pen.Add(image.Pt(key.Size.X+3, 3-f.HUD.Display.Height/2)), hud.Gold()).Max.X + margin
	}
	if key := x.items["great_key"].Icon; bag.GreatKeys > 0 {
		f.HUD.Icon(key, pen.Add(image.Pt(0, 4-key.Size.Y/2)))
	}
	slot := gfx.Box(gfx.Width-margin-slotWidth, margin, slotWidth, slotHeight)
	if bag.Potions == 0 {
		f.HUD.Slot(slot, x.items["sword"].Icon)
		return
	}
	f.HUD.Slot(slot, x.items["potion"].Icon)
	f.HUD.Display.DrawNumber(f.Canvas, bag.Potions, 1, slot.Max.Sub(image.Pt(0, f.HUD.Display.Height+1)), hud.Plain().Aligned(text.Right))
}
