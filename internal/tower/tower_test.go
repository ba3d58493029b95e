package tower

import (
	"crypto/sha256"
	"fmt"
	"image"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"threeroads/internal/grid"
	"threeroads/internal/level"
	"threeroads/resources"
)

func open(t testing.TB) *Tower {
	t.Helper()
	shipped, err := Shipped()
	if err != nil {
		t.Fatal(err)
	}
	return shipped
}

func generate(t testing.TB, from *Tower, seed uint64, number int, parents ...Parent) *Floor {
	t.Helper()
	floor, err := from.Generate(seed, number, parents)
	if err != nil {
		t.Fatal(err)
	}
	return floor
}

func (f *Floor) count(prefix string) (n int) {
	for _, o := range f.Objects {
		if strings.HasPrefix(o.Class, prefix) {
			n++
		}
	}
	return n
}

// Replays of climbs hold only a seed. If these change, so has every climb: raise sim.RulesVersion.
func TestFixedSeedsGenerateTheSameFloorsForEver(t *testing.T) {
	shipped := open(t)
	for _, pin := range []struct {
		seed   uint64
		number int
		digest string
	}{{1, 1, "00a1a4de0da3"}, {1, 2, "a12ddb9c3479"}, {20270101, 7, "7b7b65c38ff3"}, {1<<64 - 1, MaxFloor, "b4da5dbbb768"}} {
		if got := fmt.Sprintf("%.6x", sha256.Sum256(generate(t, shipped, pin.seed, pin.number).Map().Encode())); got != pin.digest {
			t.Errorf("seed %d, floor %d: digest %s, not %s", pin.seed, pin.number, got, pin.digest)
		}
	}
}

func TestTheRulesSeeTheCellsThatTheGeneratorPlanned(t *testing.T) {
	shipped := open(t)
	kit, err := level.OpenKit(resources.Levels)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(40) {
		floor := generate(t, shipped, seed, 1+int(seed%20))
		built, err := kit.Build("floor.tmx", floor.Map())
		if err != nil {
			t.Fatal(err)
		}
		for _, o := range built.Objects {
			if o.Class == potClass || o.Class == chestClass {
				built.Cells[floor.index(cellOf(o))] = level.Low
			}
		}
		for cell := range grid.Cells(image.Rect(0, 0, floor.Width, floor.Height)) {
			if got := built.Cells[floor.index(cell)]; floor.Walkable(cell) != (got == level.Open || got == level.Safe) {
				t.Fatalf("seed %d: cell %v is %v", seed, cell, got)
			}
		}
	}
}

func TestEveryLayoutHasALoop(t *testing.T) {
	for _, tier := range open(t).Tiers {
		for seed := range uint64(50) {
			random := streamOf(seed, tier.From)
			if l, err := planLayout(&random, &tier); err != nil || len(l.links) < len(l.rooms) {
				t.Fatalf("seed %d, floor %d: %v, %+v", seed, tier.From, err, l)
			}
		}
	}
}

func TestFloorsHoldSecretsTrapsAndSafeZonesAndGrowHarder(t *testing.T) {
	shipped := open(t)
	for seed := range uint64(20) {
		low, high := generate(t, shipped, seed, 2), generate(t, shipped, seed, 16)
		for _, f := range []*Floor{low, high} {
			if f.count("secret") != 1 || f.count(crackedWall) != 1 || f.count("trap_") == 0 || !slices.Contains(f.patches, patch{ground: sanctuary}) {
				t.Errorf("seed %d, floor %d lacks a secret, a trap or a safe zone", seed, f.Number)
			}
		}
		if high.count("spectre_") <= low.count("spectre_") || high.count("door_") <= low.count("door_") {
			t.Errorf("seed %d: floor 16 has no more spectres or doors than floor 2", seed)
		}
	}
}

func TestEachFiveFloorsShowEveryLookAndTheFirstIsNeverDark(t *testing.T) {
	shipped := open(t)
	for seed := range uint64(20) {
		looks := map[string]bool{}
		for number := 1; number <= 5; number++ {
			looks[shipped.lookOf(seed, number).Name] = true
		}
		if len(looks) != 5 || generate(t, shipped, seed, 1).dark {
			t.Errorf("seed %d: %v", seed, looks)
		}
	}
}

func TestNineOfTenFloorsBeginInANewRoomAndNoneOfFiveEndsInTheSame(t *testing.T) {
	shipped := open(t)
	for seed := range uint64(20) {
		seen := map[purpose]map[*template]bool{entrance: {}, stairhead: {}}
		for number := 1; number <= 10; number++ {
			b, err := shipped.plan(seed, number)
			if err != nil {
				t.Fatal(err)
			}
			for _, r := range b.layout.where(func(r *room) bool { return r.purpose == entrance || r.purpose == stairhead && number <= 5 }) {
				seen[r.purpose][r.template] = true
			}
		}
		// One entrance has no north door, and gives up its turn where one is needed.
		if len(seen[entrance]) < 9 || len(seen[stairhead]) != 5 {
			t.Errorf("seed %d: %d entrances and %d stairs", seed, len(seen[entrance]), len(seen[stairhead]))
		}
	}
}

func TestHowTheLastFloorWentChangesOnlyTheGenes(t *testing.T) {
	shipped := open(t)
	plain, bred := generate(t, shipped, 5, 8), generate(t, shipped, 5, 8, Parent{Genes: shipped.Genes.Most})
	if reflect.DeepEqual(plain, bred) {
		t.Fatal("the parent changed nothing")
	}
	for _, o := range slices.Concat(plain.Objects, bred.Objects) {
		if _, has := GenesOf(o); has {
			Genes{}.write(o.Properties)
		}
	}
	if !reflect.DeepEqual(plain, bred) {
		t.Error("the floors differ in more than genes")
	}
}

func TestBadDataIsRefusedWithItsPlace(t *testing.T) {
	for _, c := range []struct{ file, old, new, want string }{
		{"rooms/entrances.toml", "...@", "...?", `"?" is in no legend`},
		{"rooms/entrances.toml", "...@", "@", "of its plan has"},
		{"rooms/halls.toml", "$", ".", "[refectory]: its plan needs a $"},
		{"rooms/halls.toml", "TTTTTTTT", "TTTTTTT.", "tower_table is 4 cells wide, not 3"},
		{"dressing.toml", "tower_barrel", "tower_table", `[tower]: "tower_table" is not a pot`},
		{"climb.toml", "from = 1 ", "from = 3 ", "climb.toml: it needs a look, and a tier from floor 1"},
	} {
		files := fstest.MapFS{}
		for _, pattern := range []string{"tower/*.toml", "tower/rooms/*"} {
			names, _ := fs.Glob(resources.Tower, pattern)
			for _, name := range names {
				data, _ := fs.ReadFile(resources.Tower, name)
				if name == "tower/"+c.file {
					data = []byte(strings.Replace(string(data), c.old, c.new, 1))
				}
				files[name] = &fstest.MapFile{Data: data}
			}
		}
		if _, err := Open(files); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s in place of %s: got %v, want %s", c.new, c.old, err, c.want)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	shipped, seed := open(b), uint64(0)
	for b.Loop() {
		seed++
		generate(b, shipped, seed, 16)
	}
}
