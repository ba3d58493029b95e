package autotile_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"threeroads/internal/autotile"
	"threeroads/internal/scenery"
)

func load(source string) (*autotile.Rules, error) {
	return autotile.Load(fstest.MapFS{"a.toml": {Data: []byte(source)}}, "a.toml", []string{"floor", "wall"})
}

func mustLoad(t *testing.T, source string) *autotile.Rules {
	t.Helper()
	rules, err := load(source)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// gridOf reads rows, split by slashes, of empty, floor and wall.
func gridOf(picture string) autotile.Grid {
	rows := strings.Split(picture, "/")
	return autotile.Grid{Width: len(rows[0]), Height: len(rows), CellSize: 16, At: func(x, y int) autotile.Terrain {
		return autotile.Terrain(strings.IndexByte("_.#", rows[y][x]))
	}}
}

// sketch returns the names of each cell's sprites, in the layout that gridOf reads.
func sketch(rules *autotile.Rules, grid autotile.Grid) string {
	rows := make([]string, grid.Height)
	for y := range rows {
		for x := range grid.Width {
			pieces := rules.Apply(nil, grid, image.Rect(x, y, x+1, y+1))
			for _, piece := range pieces {
				rows[y] += piece.Sprite
			}
			if len(pieces) == 0 {
				rows[y] += "_"
			}
		}
	}
	return strings.Join(rows, "/")
}

const courses = `rule = [
	{ group = "g", on = "wall", when = { n = "!wall" }, sprite = "1" },
	{ group = "g", on = "wall", when = { "0,-2" = "floor|empty" }, sprite = "2" },
	{ group = "g", on = "wall", sprite = "3" }]`

func TestRulesChooseSprites(t *testing.T) {
	const edge = `rule = [{ on = "wall", when = { w = "floor" }, sprite = "e" }]`
	for name, c := range map[string]struct {
		rules, grid, want string
		wraps             bool
	}{
		"every match draws":          {rules: `rule = [{ on = "!empty", sprite = "a" }, { on = "wall", sprite = "b" }]`, grid: "_.#", want: "_aab"},
		"a group draws its first":    {rules: courses, grid: "._/#_/##/##", want: "__/1_/21/32"},
		"corners":                    {rules: `rule = [{ on = "wall", when = { n = "wall", ne = "floor" }, sprite = "c" }]`, grid: "##./###", want: "_c_/_c_"},
		"the edge continues":         {rules: edge, grid: "#.#.", want: "__e_"},
		"outside can be named":       {rules: `outside = "floor"` + "\n" + edge, grid: "##", want: "e_"},
		"a repeating map wraps":      {rules: edge, grid: "#.#.", want: "e_e_", wraps: true},
		"every and phase":            {rules: `rule = [{ on = "floor", every = [2, 2], phase = [1, 0], sprite = "x" }]`, grid: "..../....", want: "_x_x/____"},
		"a variant may draw nothing": {rules: `rule = [{ on = "floor", variants = ["*3"] }]`, grid: "..", want: "__"},
	} {
		grid := gridOf(c.grid)
		grid.Wraps = c.wraps
		if got := sketch(mustLoad(t, c.rules), grid); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAPieceHangsFromItsCellsCorner(t *testing.T) {
	rules := mustLoad(t, `rule = [{ on = "wall", sprite = "a", offset = [2, -3], layer = "top", ticks = 8, in_step = true, alpha = 0.5 }]`)
	want := scenery.Piece{Sprite: "a", Ticks: 8, At: image.Pt(18, -3), TopLeft: true, Feet: image.Pt(24, 16), Layer: scenery.Top, Alpha: 0.5}
	if got := rules.Apply(nil, gridOf(".#"), image.Rect(-9, -9, 9, 9)); !slices.Equal(got, []scenery.Piece{want}) {
		t.Errorf("got %+v", got)
	}
}

func TestVariantsFollowTheirWeightsAndOnlyASharedSaltTiesTwoRules(t *testing.T) {
	const first = `{ on = "floor", variants = ["a*3", "b"], salt = 1 }`
	floor := gridOf(strings.Repeat(strings.Repeat(".", 100)+"/", 99) + strings.Repeat(".", 100))
	for salt, want := range map[string]int{"1": 2500, "2": 625} {
		got := sketch(mustLoad(t, `rule = [`+first+`, { on = "floor", variants = ["x*3", "y"], salt = `+salt+` }]`), floor)
		if both := strings.Count(got, "by"); both < want*9/10 || both > want*11/10 {
			t.Errorf("salt %s: %d cells have both rare variants, want about %d", salt, both, want)
		}
	}
}

func TestChangingACellChangesNothingBeyondTheReach(t *testing.T) {
	rules := mustLoad(t, courses)
	rapid.Check(t, func(t *rapid.T) {
		before := rapid.StringMatching(`([_.#]/){7}[_.#]`).Draw(t, "column")
		row := rapid.IntRange(0, 7).Draw(t, "row")
		after := before[:2*row] + "." + before[2*row+1:]
		was, is := sketch(rules, gridOf(before)), sketch(rules, gridOf(after))
		for y := range 8 {
			if was[2*y] != is[2*y] && max(y-row, row-y) > rules.Reach() {
				t.Fatalf("row %d changed: %s to %s", y, was, is)
			}
		}
	})
}

func TestMistakesInARuleAreNamed(t *testing.T) {
	for rule, want := range map[string]string{
		`on = "wal", sprite = "a"`:                          `rule 1 (on "wal"): terrain "wal" is not one of empty, floor, wall`,
		`on = "wall", sprite = "a", when = { up = "wall" }`: `neighbour "up"`,
		`on = "wall"`:                                "either sprite or variants",
		`on = "wall", variants = ["a*0"]`:            `variant "a*0"`,
		`on = "wall", sprite = "a", layer = "roof"`:  `layer "roof"`,
		`on = "wall", sprite = "a", phase = [1, 0]`:  "phase [1 0] never comes",
		`on = "wall", sprite = "a", every = [-2, 1]`: "never comes",
		`on = "wall", sprite = "a", ofset = [1, 0]`:  "ofset",
		`on = "wall", sprite = "a", alpha = 50`:      "alpha is 50",
	} {
		if _, err := load("rule = [{ " + rule + " }]"); err == nil || !strings.HasPrefix(err.Error(), "a.toml: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
