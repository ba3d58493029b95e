package check_test

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/level/check"
	"threeroads/internal/level/class"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/tiled"
	"threeroads/internal/tiled/tiledtest"
)

func TestEveryProblemOfAMapIsListedWithItsPlace(t *testing.T) {
	picture := tiledtest.PNG(t, 16, 16, false)
	folder := tiledtest.Folder(t, map[string]string{"cut.png": picture[:len(picture)/2], "a.tmx": `<map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32">
<properties><property name="world" value="dungeon"/><property name="look" value="moon"/></properties>
<tileset firstgid="1" source="tower.tsx"/><imagelayer><image source="gone.png"/></imagelayer>
<imagelayer><image source="cut.png"/></imagelayer>
<layer width="2" height="1"><data encoding="csv">1,99</data></layer><objectgroup>
<object id="4" type="dragon" x="20" y="10"/>
<object id="5" type="chest" x="40" y="30"/>
<object id="6" type="spectral_eye" x="8" y="30"><properties><property name="turns" value="often"/></properties></object>
</objectgroup></map>`})
	got := check.File(filepath.Join(folder, "a.tmx"))
	want := []struct {
		line, object int
		at           image.Point
		words        string
	}{
		{1, 0, image.Point{}, `"look" is "moon"`}, {1, 0, image.Point{}, `no object of class "start"`},
		{3, 0, image.Point{}, `"gone.png"`}, {4, 0, image.Point{}, `"cut.png"`}, {5, 0, image.Pt(24, 8), "tile 99 at column 1"},
		{6, 4, image.Pt(10, 5), "no entity or prop"}, {7, 5, image.Pt(20, 15), `needs the property "holds"`}, {8, 6, image.Pt(4, 15), `"often"`},
	}
	if len(got) != len(want) {
		t.Fatalf("got %v", got)
	}
	for i, w := range want {
		if p := got[i]; p.Line != w.line || p.Object != w.object || p.At != nil && *p.At != w.at || p.At == nil && w.at.X != 0 || !strings.Contains(p.Err.Error(), w.words) {
			t.Errorf("got %v at %v, want %+v", &p, p.At, w)
		}
	}
}

func TestAStartInAWallIsAProblem(t *testing.T) {
	got := check.Map("a", leveltest.Map(t, level.Dungeon, []string{".#"}, leveltest.At("start", 1, 0)))
	if len(got) != 1 || !strings.Contains(got[0].Error(), "inside a solid tile") {
		t.Errorf("got %v", got)
	}
}

func TestAPropertyThatWasClearedInTiledIsNotSet(t *testing.T) {
	pot := leveltest.At("pot", 1, 0)
	pot.Properties = level.Properties{"facing": "", "holds": ""}
	if got := check.Map("a", leveltest.Map(t, level.Dungeon, []string{".."}, leveltest.At("start", 0, 0), pot)); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}

func TestTheShippedLevelsHaveNoProblems(t *testing.T) {
	files, err := filepath.Glob("../../../resources/levels/*/*.tmx")
	if err != nil || len(files) == 0 {
		t.Fatal(files, err)
	}
	for _, file := range files {
		for _, problem := range check.File(file) {
			t.Error(&problem)
		}
	}
}

// placed returns an object of a class as an editor would first place it.
func placed(c class.Class) level.Object {
	o := leveltest.At(c.Name, 25, 2)
	switch c.Shape {
	case tiled.Rectangle:
		o = leveltest.Area(c.Name, 25, 2, 2, 1)
	case tiled.Polyline:
		o.Route = []level.Point{o.Feet, leveltest.Feet(27, 2)}
	default:
	}
	o.Properties = level.Properties{}
	for _, property := range c.Properties {
		if property.Required {
			o.Properties[property.Name] = property.Default
		}
	}
	return o
}

// The classes are data apart from the rules, so this holds the two together.
func TestTheRulesTakeEveryClassAndReadEveryNumberThatItLists(t *testing.T) {
	air := strings.Repeat(".", 40)
	rows := []string{air, air, air, strings.Repeat("#", 40)}
	for _, world := range level.AllWorlds() {
		classes, err := class.Of(world)
		if err != nil {
			t.Fatal(err)
		}
		sound, spoilt := []level.Object{leveltest.At("start", 1, 2)}, []level.Object{leveltest.At("start", 1, 2)}
		for _, c := range classes[1:] {
			sound = append(sound, placed(c))
			for _, property := range c.Properties {
				if o := placed(c); property.Type != "string" {
					o.Properties[property.Name] = "nonsense"
					spoilt = append(spoilt, o)
				}
			}
		}
		for _, problem := range check.Map(string(world), leveltest.Map(t, world, rows, sound...)) {
			t.Error(&problem)
		}
		refused := map[int]bool{}
		for _, problem := range check.Map(string(world), leveltest.Map(t, world, rows, spoilt...)) {
			refused[problem.Object] = true
		}
		for i, o := range spoilt[1:] {
			if !refused[i+2] {
				t.Errorf("%s: the %s takes %v", world, o.Class, o.Properties)
			}
		}
	}
}
