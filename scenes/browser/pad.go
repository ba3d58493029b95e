package browser

import (
	"threeroads/internal/input"
	"threeroads/internal/platform"
	"threeroads/internal/ui/widget"
)

// padKeys is the key that does what each of a pad's actions does in a menu.
var padKeys = [...]struct {
	action input.Action
	key    platform.Key
}{
	{input.MenuLeft, platform.KeyLeft}, {input.MenuRight, platform.KeyRight},
	{input.MenuUp, platform.KeyUp}, {input.MenuDown, platform.KeyDown},
	{input.Confirm, platform.KeyEnter}, {input.Back, platform.KeyEscape},
}

// hearPad takes at most one action a frame, since any may leave the screen.
func (b *Browser) hearPad(pressed input.Action) {
	for _, pair := range padKeys {
		if pressed.Has(pair.action) {
			b.press(widget.Event{Event: platform.Event{Kind: platform.EventKeyDown, Key: pair.key}, Chord: widget.Key(pair.key)})
			b.lay()
			return
		}
	}
}
