package paint_test

import (
	"regexp"
	"strings"
	"testing"

	"threeroads/internal/art/paint"
)

const boot = "// a comment\n# boot\nab.\n..c\n"

// rows writes a layer out as source rows, given the keys that it may hold.
func rows(l *paint.Layer, keys string) string {
	text := []byte(strings.Repeat(strings.Repeat(".", l.W)+" ", l.H))
	for x, y := range l.Painted() {
		text[y*(l.W+1)+x] = '?'
		for _, c := range paint.Ramp(keys) {
			if c.NRGBA() == l.At(x, y).NRGBA() {
				text[y*(l.W+1)+x] = byte(c)
			}
		}
	}
	return strings.TrimSpace(string(text))
}

func TestADerivedSpriteChangesACopyOfAnEarlierOne(t *testing.T) {
	for change, want := range map[string]string{
		"":                "ab. ..c",
		"flip":            ".ba c..",
		"swap ab ba":      "ba. ..c",
		"shift 1 0":       ".ab ...",
		"flip shift 0 -1": "c.. ...",
	} {
		sprites, err := paint.ParseSprites("f", boot+"# other = boot "+change)
		if err != nil {
			t.Fatal(err)
		}
		if got := rows(sprites["other"], "abc"); got != want {
			t.Errorf("%q gave %q, want %q", change, got, want)
		}
		if got := rows(sprites["boot"], "abc"); got != "ab. ..c" {
			t.Errorf("%q changed the original to %q", change, got)
		}
	}
}

func TestABadSourceIsRefusedByFileLineAndCause(t *testing.T) {
	for source, want := range map[string]string{
		"88\n":                         "f.txt:1: a row of pixels needs",
		"# a\n88\n8\n":                 "f.txt:3: this row of a is 1 wide",
		"# a\n8?\n":                    "f.txt:2: '?' is not in the palette",
		"# a\n8é\n":                    "f.txt:2: 'é' is not in the palette",
		"# a\n# b\n8\n":                `f.txt:2: sprite "a" has no rows`,
		"# a b\n":                      "f.txt:1: expected",
		boot + "# boot\n8\n":           `f.txt:5: sprite "boot" is defined twice`,
		boot + "# b = shoe\n":          `f.txt:5: no sprite above is named "shoe"`,
		boot + "# b = boot spin\n":     `at "spin"`,
		boot + "# b = boot swap ab c":  `at "swap"`,
		boot + "# b = boot shift 1 up": "f.txt:5: shift needs two whole numbers",
		"# a\n" + strings.Repeat("8\n", paint.MaxSourceSide+1): "over 512 pixels",
	} {
		if _, err := paint.ParseSprites("f.txt", source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", source, err, want)
		}
	}
}

func FuzzParseSprites(f *testing.F) {
	f.Add(boot)
	f.Add(boot + "# b = boot flip swap ab cd shift -1 9223372036854775807\r\n")
	placed := regexp.MustCompile(`^f:\d+: `)
	f.Fuzz(func(t *testing.T, source string) {
		sprites, err := paint.ParseSprites("f", source)
		if err != nil && !placed.MatchString(err.Error()) {
			t.Errorf("%q has no place", err)
		}
		for name, l := range sprites {
			if min(l.W, l.H) < 1 || max(l.W, l.H) > paint.MaxSourceSide {
				t.Errorf("%s is %dx%d", name, l.W, l.H)
			}
		}
	})
}
