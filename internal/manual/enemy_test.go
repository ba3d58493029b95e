package manual

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"threeroads/internal/art/paint"
	"threeroads/internal/datafile"
	"threeroads/internal/look"
	_ "threeroads/systems/platformer" // so that a change there is never answered from the test cache
)

const root = "../.."

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// follow returns the files of the repository as a page's blocks of code would leave them, by path.
func follow(t *testing.T, page string) map[string]string {
	text, err := os.ReadFile(filepath.Join(root, page))
	must(t, err)
	files := map[string]string{}
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(?:#|//) (\\S+/\\S+)\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		language, path, code := block[1], block[2], block[3]
		old, err := os.ReadFile(filepath.Join(root, path))
		if !errors.Is(err, fs.ErrNotExist) {
			must(t, err)
		}
		if language != "diff" {
			files[path] = string(old) + "\n" + code
			continue
		}
		line, added, _ := strings.Cut(code[1:], "\n+")
		if !strings.Contains(string(old), line) {
			t.Fatalf("%s: %s has no line %q", page, path, line)
		}
		files[path] = strings.Replace(string(old), line, line+"\n"+added, 1)
	}
	return files
}

// writeOverlay writes files where the go command's -overlay flag finds them, and returns that flag's value.
func writeOverlay(t *testing.T, files map[string]string) string {
	dir, replaced := t.TempDir(), map[string]string{}
	for path, text := range files {
		replaced[path] = filepath.Join(dir, strings.ReplaceAll(path, "/", "-"))
		must(t, os.WriteFile(replaced[path], []byte(text), 0o600))
	}
	index, err := json.Marshal(struct{ Replace map[string]string }{replaced})
	must(t, err)
	must(t, os.WriteFile(filepath.Join(dir, "overlay.json"), index, 0o600))
	return filepath.Join(dir, "overlay.json")
}

func TestTheArchitecturePagesToadIsDrawnAndPassesItsOwnTest(t *testing.T) {
	const sprites, looks = "resources/art/sprites/ruin/toad.txt", "resources/looks/actors/platformer.toml"
	if _, err := os.Stat(filepath.Join(root, sprites)); err == nil {
		t.Skip("the toad has been added for real")
	}
	files := follow(t, "docs/architecture.md")

	drawn, err := paint.ParseSprites(sprites, files[sprites])
	must(t, err)
	var actors map[string]*look.Actor
	must(t, datafile.Decode(looks, files[looks], &actors))
	if drawn["toad"] == nil || actors["toad"] == nil {
		t.Error("the toad has no sprite or no look")
	}

	test := exec.CommandContext(t.Context(), "go", "test", "-overlay", writeOverlay(t, files), "-vet=off", "-v", "-run", "Toad", "./systems/platformer")
	test.Dir = root
	if output, err := test.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS: TestAToad") {
		t.Errorf("%v\n%s", err, output)
	}
}
