package autotile_test

import (
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"threeroads/internal/autotile"
)

func borrowers() fstest.MapFS {
	return fstest.MapFS{
		"hall.toml":  {Data: []byte(`rule = [{on = "floor", sprite = "hall_flag"}, {on = "floor", variants = ["hall_moss"]}, {on = "floor", sprite = "ivy"}]`)},
		"cave.toml":  {Data: []byte(`like = "hall"`)},
		"chain.toml": {Data: []byte(`like = "cave"`)},
		"lost.toml":  {Data: []byte(`like = "nowhere"`)},
		"both.toml":  {Data: []byte("like = \"hall\"\noutside = \"floor\"")},
	}
}

func TestATilesetLikeAnotherDrawsItsOwnSprites(t *testing.T) {
	rules, err := autotile.Load(borrowers(), "cave.toml", []string{"floor"})
	if err != nil {
		t.Fatal(err)
	}
	grid := autotile.Grid{Width: 1, Height: 1, CellSize: 16, At: func(int, int) autotile.Terrain { return 1 }}
	var drawn []string
	for _, piece := range rules.Apply(nil, grid, image.Rect(0, 0, 1, 1)) {
		drawn = append(drawn, piece.Sprite)
	}
	if got, want := strings.Join(drawn, " "), "cave_flag cave_moss ivy"; got != want {
		t.Errorf("drew %q, want %q", got, want)
	}
}

func TestBadBorrowingIsRefusedWithItsCause(t *testing.T) {
	for file, cause := range map[string]string{"chain.toml": "no rules of its own", "lost.toml": "nowhere.toml", "both.toml": "nothing else"} {
		_, err := autotile.Load(borrowers(), file, []string{"floor"})
		if err == nil || !strings.Contains(err.Error(), file) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want an error about %q", file, err, cause)
		}
	}
}
