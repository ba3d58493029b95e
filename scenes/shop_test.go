package scenes

import (
	"testing"

	"threeroads/internal/platform"
)

func TestEscapeLeavesTheShopAndStartPausesOverIt(t *testing.T) {
	s := newSession(t, Config{})
	s.Frame(platform.Event{Kind: platform.EventPadAdded})
	s.Push(0, platform.ButtonUp) // or Start would join player two
	s.enterShop(0).Greet("shopkeeper")
	s.proceedUntil("shop")
	if s.Push(0, platform.ButtonStart); s.haunt() != "pause" {
		t.Errorf("Start led to %s", s.haunt())
	}
	for _, want := range []string{"shop", "conversation", "pause"} {
		if s.Tap(platform.KeyEscape); s.haunt() != want {
			t.Fatalf("Escape led to %s, want %s", s.haunt(), want)
		}
	}
}
