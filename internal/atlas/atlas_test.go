package atlas_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"threeroads/internal/atlas"
	"threeroads/resources"
)

// load reads pages a, b... from their indexes alone: no picture is there to decode.
func load(indexes ...string) (*atlas.Atlas, error) {
	files := fstest.MapFS{}
	for i, index := range indexes {
		files["atlas/"+string(rune('a'+i))+".txt"] = &fstest.MapFile{Data: []byte(index)}
	}
	return atlas.Load(files)
}

func TestNumberedSpritesAreTheFramesOfAnAnimation(t *testing.T) {
	a, err := load("sprite coin_1 8 0 4 4\nsprite coin_0 0 0 4 4\nsprite pot 0 8 4 4\n", "sprite coin_2 1 2 3 4\nsprite pot_0 0 8 2 2\n")
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string][]atlas.Frame{
		"coin":   {{0, 0, 0, 4, 4}, {0, 8, 0, 4, 4}, {1, 1, 2, 3, 4}},
		"coin_1": {{0, 8, 0, 4, 4}},
		"pot":    {{0, 0, 8, 4, 4}}, // a still sprite keeps its name
	} {
		if got, err := a.Frames(name); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s is %v, %v; want %v", name, got, err, want)
		}
	}
	if _, err := a.Frames("cion"); err == nil || !strings.Contains(err.Error(), "cion") {
		t.Errorf("got %v, want an error that names the sprite", err)
	}
}

func TestABadIndexIsRefusedByFileAndLine(t *testing.T) {
	for index, want := range map[string]string{
		"page b 8 8\nsprite pot 0 0 4 4": `b.txt:2: sprite "pot" is already on page a`,
		"sprite cup 0 0 4":               "b.txt:1: not a page",
		"sprite cup 0 0 4 x":             `b.txt:1: "x" is not a number`,
		"glyph big 0 0 1 1 65 0 0 2":     `b.txt:1: no font is named "big"`,
	} {
		if _, err := load("sprite pot 0 0 4 4", index); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestBothFontsCoverLatinAndRussian(t *testing.T) {
	a, err := atlas.Load(resources.Atlas)
	if err != nil {
		t.Fatal(err)
	}
	letters := []rune("ÁÉÍÓÚÜÑÇÀÊÄÖßŒáéíóúüñçàêäöœ¿¡«»…—Ёё")
	for r := ' '; r <= '~'; r++ {
		letters = append(letters, r)
	}
	for r := 'А'; r <= 'я'; r++ {
		letters = append(letters, r)
	}
	for _, name := range []string{"display_plain", "display_plain_edge", "body", "body_edge"} {
		font, err := a.Font(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range letters {
			if glyph := font.Glyphs[r]; glyph.Advance < 2 || (glyph.W == 0) != (r == ' ') {
				t.Errorf("%s lacks %q", name, r)
			}
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := atlas.Load(resources.Atlas); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkImage(b *testing.B) {
	a, err := atlas.Load(resources.Atlas)
	if err != nil {
		b.Fatal(err)
	}
	for i, page := range a.Pages {
		b.Run(page.Name, func(b *testing.B) {
			for b.Loop() {
				if _, err := a.Image(i); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
