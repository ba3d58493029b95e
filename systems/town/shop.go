package town

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/script"
	"threeroads/systems"
)

// Shopping reports whether the wares are on offer.
func Shopping(w *systems.World) bool { return Talking(w) && Asking(w) && Scene(w).Shop }

// shop moves among the wares, and buys or changes into one. The place after the last is the way out, and so is Special.
func shop(hero systems.Actor, pressed command.Command) {
	w, wares := hero.World, script.Shipped().Wares
	cursor, places := &conversation(w).Cursor, len(wares)+1
	switch {
	case pressed.Y() != 0:
		*cursor = (*cursor + pressed.Y() + places) % places
		hero.Announce(components.Pointed)
	case pressed.Has(command.Special), pressed.Has(Proceed) && *cursor == len(wares):
		finish(hero, Scene(w).Next)
	case pressed.Has(Proceed):
		take(hero, wares[*cursor])
	}
}

// take buys a ware and puts it to use. One that is owned is put to use, or put away.
func take(hero systems.Actor, ware *script.Ware) {
	flags, coins := &story(hero.World).Flags, &hero.World.Run().Coins
	switch {
	case flags.Has(ware.Owned):
		hero.Announce(components.Changed)
	case *coins < ware.Price:
		hero.Announce(components.Denied)
		return
	default:
		*coins, *flags = *coins-ware.Price, flags.With(ware.Owned)
		hero.Announce(components.Bought)
	}
	if flags.Has(ware.Used) {
		*flags = flags.Without(ware.Used)
		return
	}
	for _, other := range script.Shipped().Wares {
		if ware.Outfit && other.Outfit {
			*flags = flags.Without(other.Used)
		}
	}
	*flags = flags.With(ware.Used)
}
