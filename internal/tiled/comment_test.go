package tiled_test

import (
	"strings"
	"testing"

	"threeroads/internal/tiled"
)

// commented is laid out as it is written, with a comment wherever one can be.
const commented = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE map SYSTEM "map.dtd">
<!-- By hand: <b> & "c" -->
<map height="1" infinite="0" nextlayerid="1" nextobjectid="2" orientation="orthogonal" renderorder="right-down" tileheight="8" tilewidth="8" version="1.10" width="2">
 <!-- the settings -->
 <properties>
  <!-- one of five -->
  <property name="world" value="town"/>
  <!-- <property name="dark" value="true"/> -->
 </properties>
 <!-- shared -->
 <tileset firstgid="1" source="a.tsx"/>
 <tileset firstgid="9" name="own" tileheight="8" tilewidth="8">
  <!-- drawn by me -->
  <image source="a.png"/>
  <tile id="0">
   <animation>
    <!-- slow -->
    <frame duration="90" tileid="1"/>
   </animation>
  </tile>
 </tileset>
 <!-- two
   lines -->
 <layer height="1" width="2">
  <!-- 1 is floor -->
  <data encoding="csv">
1,2
<!-- the last row --></data>
 </layer>
 <objectgroup>
  <!-- the hero -->
  <object id="1" x="1" y="1">
   <?plugin skip?>
   <point/>
  </object>
  <!-- more to come -->
 </objectgroup>
</map>
<!-- the end -->
`

func TestCommentsStayInPlaceAndComeBackFromJSON(t *testing.T) {
	for name, source := range map[string][]byte{"XML": []byte(commented), "JSON": asJSON(t, []byte(commented))} {
		if got := string(parse(t, string(source)).Encode()); got != commented {
			t.Errorf("from %s:\n%s", name, got)
		}
	}
}

func TestACommentOutlivesAChangeToWhatItIsAbout(t *testing.T) {
	m := parse(t, commented)
	m.Properties = m.Properties.With(tiled.Property{Name: "world", Value: "runner"})
	objects := &m.Layers[1].Objects
	*objects = append([]tiled.Object{{ID: 2}}, *objects...)
	got := string(m.Encode())
	for _, want := range []string{"five -->\n  <property name=\"world\" value=\"runner\"/>", "hero -->\n  <object id=\"1\""} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in\n%s", want, got)
		}
	}
}

func TestACommentWithNoPlaceLeftIsKeptNearby(t *testing.T) {
	for _, source := range []string{
		withData(`<data><tile/><!--kept--><tile/><tile/><tile/></data>`),
		strings.Replace(withData(`<data encoding="csv"><!--kept--><chunk x="-1" y="0" width="1" height="1">3</chunk></data>`), "<map", `<map infinite="1"`, 1),
		document(`<properties><!--kept--></properties>`),
		document(`<imagelayer><image><!--kept--><data encoding="base64">AAAA</data></image></imagelayer>`),
		`{"orientation":"orthogonal","width":1,"height":1,"tilewidth":8,"tileheight":8,"tmxcomments":{"layer 3":{"before":["<!--kept-->"]}}}`,
	} {
		m := parse(t, source)
		if wantRoundTrip(t, m); strings.Count(string(m.Encode()), "<!--kept-->") != 1 {
			t.Errorf("%s became\n%s", source, m.Encode())
		}
	}
}

func TestJSONCannotPassOffOtherTextAsAComment(t *testing.T) {
	for _, text := range []string{`"</map>"`, `"plain"`, `"<!-- open"`, `7`} {
		source := `{"orientation":"orthogonal","width":1,"height":1,"tilewidth":8,"tileheight":8,` + "\n" + `"tmxcomments":{"before":[` + text + `]}}`
		if _, err := tiled.Parse("a.tmj", []byte(source)); err == nil || !strings.HasPrefix(err.Error(), "a.tmj:2: ") {
			t.Errorf("%s gave %v", text, err)
		}
	}
}
