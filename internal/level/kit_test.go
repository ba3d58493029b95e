package level_test

import (
	"image"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"threeroads/internal/level"
	"threeroads/internal/scenery"
)

const (
	hallTileset = `<tileset name="hall" tilewidth="16" tileheight="16" tilecount="5">
<tile id="0" type="floor"><properties><property name="cell" value="open"/></properties></tile>
<tile id="1" type="wall"><properties><property name="cell" value="solid"/></properties></tile>
<tile id="2" type="carpet"/>
<tile id="3" type="rat"><properties><property name="speed" value="1"/><property name="size" value="2"/></properties></tile>
</tileset>`
	hallRules = `rule = [{ on = "floor", sprite = "floor" }, { on = "wall", sprite = "wall" }, { on = "carpet", sprite = "carpet" }]`
	hallProps = `[brazier]
blocks = [20, 8]
cell = "low"
shadow = 8
parts = [{ sprite = "flame", offset = [3, -10], layer = "bright" }]
lights = [{ color = "#ff8000", radius = 40, offset = [3, 0] }]
emitters = [{ name = "embers", offset = [0, -20] }]`
)

// hall returns a 3x1 map of wall, floor, floor. What is added starts on line 4.
func hall(added string) string {
	return `<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16"><properties><property name="world" value="dungeon"/></properties>
<tileset firstgid="1" source="C:\somewhere\else/hall.tsx"/>
` + tiles("2,1,1") + "\n" + added + "</map>"
}

func tiles(csv string) string {
	return `<layer width="3" height="1"><data encoding="csv">` + csv + `</data></layer>`
}

func objects(list string) string { return "<objectgroup>" + list + "</objectgroup>" }

func withProperty(name, value string) string {
	return strings.Replace(hall(""), "</properties>", `<property name="`+name+`" value="`+value+`"/></properties>`, 1)
}

func openKit(t testing.TB, more map[string]string) *level.Kit {
	t.Helper()
	files := fstest.MapFS{
		"tilesets/hall.tsx":  {Data: []byte(hallTileset)},
		"tilesets/hall.toml": {Data: []byte(hallRules)},
		"props/hall.toml":    {Data: []byte(hallProps)},
	}
	for name, text := range more {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	kit, err := level.OpenKit(files)
	if err != nil {
		t.Fatal(err)
	}
	return kit
}

func parse(t *testing.T, source string) *level.Level {
	t.Helper()
	parsed, err := openKit(t, nil).Parse("maps/a.tmx", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestTheTopTileOrPropThatNamesACellDecidesIt(t *testing.T) {
	for name, c := range map[string][2]string{
		"a carpet changes nothing":  {tiles("3,3,0"), "solid open open"},
		"a later layer wins":        {tiles("1,0,2147483650"), "open open solid"},
		"a hidden layer is ignored": {`<group visible="0">` + tiles("2,2,2") + "</group>", "solid open open"},
		"a prop never opens a wall": {objects(`<object type="brazier" x="22" y="16"/>`), "solid low open"},
		"a prop may overhang":       {objects(`<object type="brazier" x="50" y="20"/>`), "solid open low"},
	} {
		var got []string
		for _, cell := range parse(t, hall(c[0])).Cells {
			got = append(got, cell.String())
		}
		if strings.Join(got, " ") != c[1] {
			t.Errorf("%s: got %v, want %s", name, got, c[1])
		}
	}
}

func TestObjectsStandOnTheirFeet(t *testing.T) {
	got := parse(t, hall(`<objectgroup offsetx="1"><object type="start" x="7.6" y="9"><point/></object>`+
		`<object type="stairs" x="15" y="2" width="16" height="8"/>`+
		`<object type="spectre" x="3" y="4"><polygon points="1,1 9,1"/></object>`+
		`<object gid="4" x="15" y="16" width="16" height="16"><properties><property name="speed" value="5"/></properties></object>`+
		`<object><text>a note</text></object><object type="coin" visible="0"/><object type="brazier"/></objectgroup>`)).Objects
	want := []level.Object{
		{Class: "start", Feet: level.Point{X: 9, Y: 9}},
		{Class: "stairs", Feet: level.Point{X: 24, Y: 10}, Width: 16, Height: 8},
		{Class: "spectre", Feet: level.Point{X: 5, Y: 5}, Route: []level.Point{{X: 5, Y: 5}, {X: 13, Y: 5}}, Loops: true},
		{Class: "rat", Feet: level.Point{X: 24, Y: 16}, Width: 16, Height: 16},
	}
	for i := range want {
		want[i].Line, want[i].Properties = 4, level.Properties{}
	}
	want[3].Properties = level.Properties{"speed": "5", "size": "2"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestSceneryDrawsRuleByRuleThenLayerByLayerThenProps(t *testing.T) {
	got, err := parse(t, hall(tiles("0,3,1")+objects(
		`<object type="brazier" x="30" y="16"><properties><property name="flip" value="true"/></properties></object>`))).Scenery()
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, piece := range got.Pieces {
		names = append(names, piece.Sprite)
	}
	if strings.Join(names, " ") != "floor floor wall floor carpet flame" {
		t.Fatalf("got %v", names)
	}
	got.Pieces = got.Pieces[5:]
	want := scenery.Scenery{
		Pieces:   []scenery.Piece{{Sprite: "flame", At: image.Pt(27, 6), Feet: image.Pt(30, 16), Layer: scenery.Bright, Flip: true, Alpha: 1, Order: 6}},
		Shadows:  []scenery.Shadow{{At: image.Pt(30, 16), Radius: 8}},
		Lights:   []scenery.Lamp{{At: image.Pt(27, 16), Color: color.RGBA{255, 128, 0, 255}, Radius: 40, Squash: 1, Strength: 1}},
		Emitters: []scenery.Emitter{{Name: "embers", At: image.Pt(30, -4)}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyDrawingReadsTheAutotileRules(t *testing.T) {
	parsed, err := openKit(t, map[string]string{"tilesets/hall.toml": "broken"}).Parse("a.tmx", []byte(hall("")))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := parsed.Scenery(); err == nil || !strings.HasPrefix(err.Error(), "tilesets/hall.toml") {
		t.Errorf("got %v", err)
	}
}

func TestMistakesInAMapAreNamedWithTheirLine(t *testing.T) {
	for want, source := range map[string]string{
		"1: the map is in format 2":                             withProperty("format", "2"),
		`1: world "moon"`:                                       withProperty("world", "moon"),
		`1: the map needs a property "world"`:                   withProperty("world", ""),
		`1: property "repeats" is "often"`:                      withProperty("repeats", "often"),
		`4: tileset "mine.tsx" cannot be read`:                  hall(`<tileset firstgid="9" source="mine.tsx"/>`),
		`4: layer "": tile 6 at column 1, row 0`:                hall(tiles("0,6,0")),
		`4: layer "": tile 2 at column 0, row 0 is terrain`:     hall(`<group offsetx="3">` + tiles("2,0,0") + "</group>"),
		`4: object 7 (class "") at 0,0: it has no class`:        hall(objects(`<object id="7" name="start"/>`)),
		`4: object 0 (class "coin") at 49,0: it is off the map`: hall(objects(`<object type="coin" x="49"/>`)),
		`4: object 0 (class "coin") at 0,0: tile 9 is in no`:    hall(objects(`<object type="coin" gid="9"/>`)),
	} {
		if _, err := openKit(t, nil).Parse("a.tmx", []byte(source)); err == nil || !strings.HasPrefix(err.Error(), "a.tmx:"+want) {
			t.Errorf("got %v, want a.tmx:%s", err, want)
		}
	}
}

func TestMistakesInAPropAreNamed(t *testing.T) {
	for body, want := range map[string]string{
		`cell = "hard"`:                           `cell "hard"`,
		`parts = [{ ticks = 3 }]`:                 "part 1: give either",
		`halos = [{ color = "red", radius = 3 }]`: `colour "red"`,
		`lights = [{ color = "#ffffff" }]`:        "the light of colour #ffffff needs a radius",
		`blocks = [-1, 1]`:                        "blocks [-1 1]",
	} {
		_, err := level.OpenKit(fstest.MapFS{"props/a.toml": {Data: []byte("[urn]\n" + body)}})
		if err == nil || !strings.HasPrefix(err.Error(), "props/a.toml: [urn]: "+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLevelsArePlayedByOrderThenID(t *testing.T) {
	kit := openKit(t, map[string]string{
		"levels/dungeon/a.tmx": withProperty("order", "2"), "levels/dungeon/b.tmx": hall(""), "levels/dungeon/c.tmx": hall(""),
	})
	if first, err := kit.Level(level.Dungeon, ""); err != nil || first.ID != "b" {
		t.Errorf("the first level is %+v, %v", first, err)
	}
	if _, err := kit.Level(level.Dungeon, "d"); err == nil || !strings.HasSuffix(err.Error(), `no level "d", only: b, c, a`) {
		t.Errorf("got %v", err)
	}
}

func FuzzAMapIsRefusedOrMakesAWholeLevel(f *testing.F) {
	f.Add([]byte(hall(tiles("0,3,1") + objects(`<object type="brazier" x="30" y="16"/><object gid="4"/>`))))
	kit := openKit(f, nil)
	f.Fuzz(func(t *testing.T, source []byte) {
		parsed, err := kit.Parse("a.tmx", source)
		if err != nil {
			return
		}
		if len(parsed.Cells) != parsed.Width*parsed.Height {
			t.Fatalf("%d cells in %dx%d", len(parsed.Cells), parsed.Width, parsed.Height)
		}
		shown, err := parsed.Scenery()
		if err == nil && !slices.IsSortedFunc(shown.Pieces, func(a, b scenery.Piece) int { return a.Order - b.Order }) {
			t.Fatal("the pieces are out of order")
		}
	})
}
