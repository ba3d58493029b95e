package editor

import (
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"threeroads/internal/edit"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

func TestEveryKindOfFaultHasAMessage(t *testing.T) {
	source, err := os.ReadFile(filepath.Join("..", "..", "internal", "fault", "fault.go"))
	must(t, err)
	words, kinds := newLevel(t, level.Dungeon).Kit.Words, regexp.MustCompile(`Kind = "(\w+)"`).FindAllSubmatch(source, -1)
	if len(kinds) == 0 {
		t.Fatal("no kinds were found")
	}
	for _, kind := range kinds {
		if id := "editor.fault." + string(kind[1]); !words.Has(id) {
			t.Errorf("there is no message %s", id)
		}
	}
}

// Each thing is put bare, and then with nonsense in every property that it has.
func TestWhateverIsWrongWithAThingIsSaidInThePlayersLanguage(t *testing.T) {
	latin := regexp.MustCompile(`[A-Za-z]`)
	for _, world := range level.AllWorlds() {
		d := newLevel(t, world)
		must(t, d.Kit.Words.Use("ru"))
		for _, it := range d.catalog.tabs[thingsTab][1:] {
			d.doc.Add(edit.Thing{Class: it.class, Feet: image.Pt(8, 16)})
			d.doc.Add(edit.Thing{Class: it.class, Feet: image.Pt(-99, 16)})
			for _, property := range d.catalog.kind(it.class).Properties {
				d.doc.Add(edit.Thing{Class: it.class, Feet: image.Pt(8, 16), Properties: tiled.Properties{{Name: property.Name, Value: "-"}}})
			}
		}
		d.refresh()
		if d.checkNow(); len(d.problems.list) == 0 {
			t.Errorf("the %s has no problems", world)
		}
		for _, problem := range d.problems.list {
			if words := d.describe(problem); latin.MatchString(words) {
				t.Errorf("in the %s: %s", world, words)
			}
		}
	}
}

func TestAMissingImageTilesetOrTemplateIsAProblemByItsName(t *testing.T) {
	d, path := newDesk(t, blindStage), filepath.Join(t.TempDir(), "bare.tmx")
	must(t, os.WriteFile(path, []byte(`<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="lost.tsx"/><imagelayer><image source="lost.png"/></imagelayer><objectgroup><object template="lost.tx"/></objectgroup></map>`), 0o600))
	must(t, d.Open(path))
	must(t, d.Kit.Words.Use("es"))
	d.hit("editor.problems")
	var said string
	for _, c := range d.controls() {
		said += c.Text + "\n"
	}
	for _, want := range []string{"piezas: lost.tsx", "grande: lost.png", "plantilla: lost.tx", "Falta un valor: Mundo"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not among %s", want, said)
		}
	}
}
