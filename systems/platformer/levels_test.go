package platformer_test

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/resources"
	"threeroads/systems/platformer"
)

const (
	screenColumns = 30
	screenPixels  = screenColumns * level.TileSize
)

// shippedLevels lists the platformer's levels in the order of play.
func shippedLevels(t *testing.T) []*level.Level {
	t.Helper()
	levels, err := level.List()
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(levels, func(lvl *level.Level) bool { return lvl.World != level.Platformer })
}

func eachShippedLevel(t *testing.T, test func(*testing.T, *level.Level)) {
	for _, lvl := range shippedLevels(t) {
		t.Run(lvl.ID, func(t *testing.T) { test(t, lvl) })
	}
}

func objectsOf(lvl *level.Level, classes ...string) []level.Object {
	return slices.DeleteFunc(slices.Clone(lvl.Objects), func(o level.Object) bool { return !slices.Contains(classes, o.Class) })
}

func TestThereAreSixLevelsInThreeSettingsAndTheLastHoldsTheBossAndTheBell(t *testing.T) {
	levels, settings, skies := shippedLevels(t), map[string]bool{}, map[string]bool{}
	for i, lvl := range levels {
		m, err := lvl.Map()
		if err != nil {
			t.Fatal(err)
		}
		settings[m.Tilesets[0].Source], skies[lvl.Look] = true, true
		want := 0
		if i == len(levels)-1 {
			want = 1
		}
		if bosses, bells := len(objectsOf(lvl, "master")), len(objectsOf(lvl, "bell")); bosses != want || bells != want {
			t.Errorf("%s has %d bosses and %d bells, want %d of each", lvl.ID, bosses, bells, want)
		}
	}
	if len(levels) != 6 || len(settings) != 3 || len(skies) != 6 {
		t.Errorf("%d levels in %d settings, under %d skies", len(levels), len(settings), len(skies))
	}
}

func TestEachLevelBringsOneNewFoe(t *testing.T) {
	foes := []string{"skeleton", "flying_eye", "mushroom", "archer", "shield_bearer", "master"}
	for i, lvl := range shippedLevels(t) {
		if len(objectsOf(lvl, foes[i])) == 0 || len(objectsOf(lvl, foes[i+1:]...)) > 0 {
			t.Errorf("%s should bring the %s, and none of %q", lvl.ID, foes[i], foes[i+1:])
		}
	}
}

func TestEveryLevelRunsForEightScreensWithACheckpointInEveryTwo(t *testing.T) {
	eachShippedLevel(t, func(t *testing.T, lvl *level.Level) {
		stops := objectsOf(lvl, "start", "checkpoint", "exit", "bell")
		slices.SortFunc(stops, func(a, b level.Object) int { return a.Feet.X - b.Feet.X })
		if length := stops[len(stops)-1].Feet.X - stops[0].Feet.X; length < 8*screenPixels {
			t.Errorf("it is %d pixels long", length)
		}
		for i, stop := range stops[1:] {
			if way := stop.Feet.X - stops[i].Feet.X; way > 2*screenPixels {
				t.Errorf("the %s on line %d comes after %d pixels with no checkpoint", stop.Class, stop.Line, way)
			}
		}
	})
}

func TestEveryLevelHasCoinsAnArenaAndOneOfEachRelic(t *testing.T) {
	eachShippedLevel(t, func(t *testing.T, lvl *level.Level) {
		for _, relic := range []string{"relic_chalice", "relic_cross", "relic_casket"} {
			if count := len(objectsOf(lvl, relic)); count != 1 {
				t.Errorf("%d of %s", count, relic)
			}
		}
		if coins, arenas := len(objectsOf(lvl, "coin")), len(objectsOf(lvl, "arena")); coins < 30 || arenas == 0 {
			t.Errorf("%d coins and %d arenas", coins, arenas)
		}
	})
}

func TestEveryLevelsProofTakesAllThreeRelicsAndTheGoldMedal(t *testing.T) {
	eachShippedLevel(t, func(t *testing.T, lvl *level.Level) {
		data, err := fs.ReadFile(resources.Proofs, path.Join("proofs", string(lvl.World), lvl.ID+".replay"))
		if err != nil {
			t.Fatal(err)
		}
		proof, err := replay.Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		playback, err := proof.Play()
		if err != nil {
			t.Fatal(err)
		}
		for playback.Step() {
		}
		result := playback.Game.Result()
		if relics := *components.Relics.Get(playback.Game.World.ECS); result.Outcome != components.Won || relics != 0b111 {
			t.Errorf("it ends %v with relics %03b", result.Outcome, relics)
		}
		medals, err := platformer.Medals(lvl)
		if err != nil || len(medals) != 3 {
			t.Fatalf("medals %v: %v", medals, err)
		}
		if gold := medals[0].Time.Ticks(); result.Ticks > gold {
			t.Errorf("it takes %d ticks, and gold is %d", result.Ticks, gold)
		}
	})
}

func TestEveryLevelsNameAndSignsAreMessages(t *testing.T) {
	words, err := lang.Load(resources.Text)
	if err != nil {
		t.Fatal(err)
	}
	eachShippedLevel(t, func(t *testing.T, lvl *level.Level) {
		ids := []string{lvl.Name}
		for _, sign := range objectsOf(lvl, "sign") {
			ids = append(ids, sign.Properties["text"])
		}
		for _, id := range ids {
			if words.Text(id) == id {
				t.Errorf("there is no message %q", id)
			}
		}
	})
}

// terrainColumns spells out each column of a level's cells.
func terrainColumns(lvl *level.Level) []string {
	columns := make([]string, lvl.Width)
	for x := range columns {
		var column strings.Builder
		for y := range lvl.Height {
			column.WriteByte(byte(lvl.Cells[y*lvl.Width+x]))
		}
		columns[x] = column.String()
	}
	return columns
}

// A screen may start at any column, and is compared with those of every level.
func TestNoScreenRepeatsEvenRoughly(t *testing.T) {
	const leastDifference = screenColumns / 5 // columns
	type screen struct {
		level   string
		left    int
		columns []string
	}
	var seen []screen
	for _, lvl := range shippedLevels(t) {
		columns := terrainColumns(lvl)
		for left := range lvl.Width - screenColumns + 1 {
			this := screen{lvl.ID, left, columns[left : left+screenColumns]}
			for _, other := range seen {
				if other.level == this.level && this.left-other.left < screenColumns {
					break
				}
				difference := 0
				for x := 0; x < screenColumns && difference < leastDifference; x++ {
					if this.columns[x] != other.columns[x] {
						difference++
					}
				}
				if difference < leastDifference {
					t.Fatalf("%s from column %d repeats %s from column %d", this.level, this.left, other.level, other.left)
				}
			}
			seen = append(seen, this)
		}
	}
}
