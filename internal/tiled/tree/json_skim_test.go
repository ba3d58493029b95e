package tree

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// nearlyJSON draws long lists in every sort of place, with a few scraps dropped among their numbers.
func nearlyJSON(t *rapid.T) []byte {
	scraps := rapid.SliceOfN(rapid.SampledFrom([]string{"", " ", "\n", "\t", ",", "0", "7", "-", ".5", "[", "]", "],[", `"`, `"]",`, `"\\",`, `"\"",`, `\`, "{},"}), 0, 2)
	numbers := strings.Repeat("10, 0,", shortestSkimmed/5)
	list := "[" + strings.Join(scraps.Draw(t, "head"), "") + numbers + strings.Join(scraps.Draw(t, "middle"), "") + numbers + "1" + strings.Join(scraps.Draw(t, "tail"), "") + "]"
	place := rapid.SampledFrom([]string{"@", `{"data":@}`, `"@"`, "[@,@]", `{"a":@ "b":1}`}).Draw(t, "place")
	return []byte(strings.ReplaceAll(place, "@", list))
}

func agreesWithTheLibrary(source []byte) bool {
	if valid := json.Valid(source); !valid {
		return !validJSON(source)
	}
	whole := strings.TrimSpace(string(source))
	return validJSON(source) && valueLength([]byte(whole+`, [1, "next"]`)) == len(whole)
}

func TestSkimmingJudgesAndMeasuresJSONAsTheLibraryDoes(t *testing.T) {
	valid := 0
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			source := nearlyJSON(t)
			if json.Valid(source) {
				valid++
			}
			if !agreesWithTheLibrary(source) {
				t.Fatalf("they differ over %s", source)
			}
		}
	})
	if valid < 100 {
		t.Errorf("only %d of the texts were valid", valid)
	}
}

func FuzzSkimming(f *testing.F) {
	f.Add([]byte(`{"data":[` + strings.Repeat("12,0,\n", shortestSkimmed/4) + `3],"name":"a\\\"["}`))
	f.Fuzz(func(t *testing.T, source []byte) {
		if !agreesWithTheLibrary(source) {
			t.Error("they differ")
		}
	})
}

func TestTooManyObjectsAreRefusedAtTheirLineThoughBracesInTextAreNot(t *testing.T) {
	anySize := func(*Node) error { return nil }
	_, err := Read([]byte(`{"layers":[`+strings.Repeat("\n{},", MaxElements+5)), "map", anySize)
	if err == nil || err.Line != MaxElements+1 || !strings.Contains(err.Error(), "over the limit") {
		t.Errorf("got %v", err)
	}
	if _, err := Read([]byte(`{"class":"\"`+strings.Repeat("{", MaxElements+5)+`"}`), "map", anySize); err != nil {
		t.Error(err)
	}
}
