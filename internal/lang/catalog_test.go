package lang

import (
	"strings"
	"testing"
	"testing/fstest"

	"threeroads/internal/alloctest"
	"threeroads/resources"
)

func shipped(t *testing.T) *Catalog {
	t.Helper()
	catalog, err := Load(resources.Text)
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func TestCountsTakeTheLanguagesPluralForm(t *testing.T) {
	catalog := shipped(t)
	for _, c := range []struct {
		code string
		n    int
		want string
	}{
		{"en", 1, "1 level"}, {"en", 2, "2 levels"}, {"gl", 2, "2 niveis"},
		{"ru", 21, "21 уровень"}, {"ru", 3, "3 уровня"}, {"ru", 11, "11 уровней"},
	} {
		if err := catalog.Use(c.code); err != nil {
			t.Fatal(err)
		}
		if got := catalog.Count("menu.level_count", c.n); got != c.want {
			t.Errorf("%s %d: got %q, want %q", c.code, c.n, got, c.want)
		}
	}
}

func TestAPlayersOwnNameIsShownAsWritten(t *testing.T) {
	if got := shipped(t).Text("My {{cave}}"); got != "My {{cave}}" {
		t.Errorf("got %q", got)
	}
}

func TestAnUnknownLanguageIsRefusedWithTheChoices(t *testing.T) {
	catalog := shipped(t)
	if err := catalog.Use("xx"); err == nil || !strings.Contains(err.Error(), "en, es, gl, ru") || catalog.Code() != Default {
		t.Errorf("got %v, now speaking %s", err, catalog.Code())
	}
}

func TestTheSystemsLanguageIsTheDefault(t *testing.T) {
	catalog := shipped(t)
	for want, env := range map[string]map[string]string{
		"gl": {"LANG": "gl_ES.UTF-8"},
		"ru": {"LANG": "gl_ES.UTF-8", "LC_ALL": "ru_RU"},
		"es": {"LANG": "fr_FR", "LANGUAGE": "ca:es:en"},
		"en": {"LANG": "C.UTF-8"},
	} {
		for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
			t.Setenv(name, env[name])
		}
		if got := catalog.System(); got != want {
			t.Errorf("%v: got %s, want %s", env, got, want)
		}
	}
}

func TestRepeatedLookupsDoNotAllocate(t *testing.T) {
	catalog := shipped(t)
	if n := alloctest.Count(10, func() {
		catalog.Text("language.name")
		catalog.Text("no such message")
		catalog.Count("menu.level_count", 1000)
		catalog.With("language.name", "value")
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestABadMessageFileIsNamed(t *testing.T) {
	for _, second := range []string{`hello = "again"`, `hello = `} {
		_, err := Load(fstest.MapFS{"text/en/a.toml": {Data: []byte(`hello = "Hello"`)}, "text/en/b.toml": {Data: []byte(second)}})
		if err == nil || !strings.Contains(err.Error(), "text/en/b.toml") {
			t.Errorf("%s: got %v", second, err)
		}
	}
}
