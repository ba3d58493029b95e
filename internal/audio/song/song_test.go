package song_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"threeroads/internal/audio/song"
	"threeroads/internal/audio/synth"
)

func smallBand(t testing.TB) song.Band {
	t.Helper()
	const source = "pipe = { voices = [{}] }\nkick = { note = 'C2', voices = [{ length = 50 }] }"
	band, err := song.LoadBand(fstest.MapFS{"band.toml": {Data: []byte(source)}}, "*")
	if err != nil {
		t.Fatal(err)
	}
	return band
}

// sheet is a song in 2/4 with one part and one section.
func sheet(chords, line string) string {
	return fmt.Sprintf("tempo = 120\nmeter = '2/4'\nform = 'A'\nparts.tune = { instrument = 'pipe', low = 'C3' }\n"+
		"[sections.A]\nchords = '%s'\ntune = '%s'\n", chords, line)
}

// spell writes notes out as NAME@start:length, in steps.
func spell(notes []song.Note) string {
	names := strings.Fields("C C# D Eb E F F# G Ab A Bb B")
	var words []string
	for _, n := range notes {
		words = append(words, fmt.Sprintf("%s%d@%v:%v", names[n.Key%12], n.Key/12, float64(n.Start)/song.StepTicks, float64(n.Length)/song.StepTicks))
	}
	return strings.Join(words, " ")
}

func TestTheNotation(t *testing.T) {
	for rule, c := range map[string]struct{ source, want string }{
		"lengths, rests and stacks":      {sheet("C", "C4:1.5 -:.5 Bb4+kick:2"), "C4@0:1.5 Bb4@2:2 C2@2:2"},
		"a tie crosses the bar":          {sheet("C | C", "-:2 E4:2 | _ -:3"), "E4@2:3"},
		"a short line repeats":           {sheet("C | G/B", "r:2 f o"), "C3@0:2 G3@2:1 C4@3:1 B3@4:2 D4@6:1 B4@7:1"},
		"figures move to the near notes": {sheet("C Am", "1+3:4"), "C3@0:2 C3@2:2 G3@0:2 A3@2:2"},
		"a section borrows from another": {
			strings.Replace(sheet("C", "r:4"), "'A'", "'A B A'", 1) + "[sections.B]\nlike = 'A'\nchords = 'F7'", "C3@0:4 F3@4:4 C3@8:4",
		},
	} {
		parsed, err := smallBand(t).Parse("s.toml", c.source)
		if err != nil {
			t.Errorf("%s: %v", rule, err)
		} else if got := spell(parsed.Parts[0].Notes); got != c.want {
			t.Errorf("%s: got %s, want %s", rule, got, c.want)
		}
	}
}

func TestTheBeatOfSixEightIsDotted(t *testing.T) {
	parsed, err := smallBand(t).Parse("s.toml", strings.Replace(sheet("C", "A5>G5:6"), "2/4", "6/8", 1))
	if err != nil || parsed.Seconds != 1 || parsed.Parts[0].Notes[0].Grace != 5*12+9 {
		t.Errorf("got %+v, %v; want two beats in a second, and a grace note", parsed, err)
	}
}

func TestAMistakeIsNamedWithItsPlace(t *testing.T) {
	good := sheet("C", "C4:4")
	for source, want := range map[string]string{
		sheet("C | C", "C4:4 | C4:3"):                 "section A: tune: bar 2: it lasts 3 steps, not 4",
		sheet("C", "H4:4"):                            `section A: tune: bar 1: "H4:4"`,
		sheet("C", "C4:0.3"):                          "multiple of 0.25",
		sheet("C", "C4:NaN"):                          "multiple of 0.25",
		sheet("C", "_:4"):                             "nothing before it",
		sheet("C | Cx", "C4:4"):                       `section A: chords: bar 2: "Cx"`,
		sheet("C | C | C", "C4:4 | C4:4"):             "2 bars do not go evenly",
		sheet("-", "r:4"):                             "figure r has no chord",
		good + "flute = 'C4:4'":                       `section A: "flute" is not one of the parts`,
		good + "like = 'A'":                           "stands by itself",
		good + "[sections.B]\nchords = 'C'":           `section "B" is never played`,
		strings.Replace(good, "'A'", "'A Z'", 1):      `no section "Z"`,
		strings.Replace(good, "pipe", "tuba", 1):      `part tune: there is no instrument "tuba"`,
		strings.Replace(good, "2/4", "2/5", 1):        `meter "2/5"`,
		strings.Replace(good, "tempo", "speed", 1):    `unknown key "speed"`,
		strings.Replace(good, "120", "0", 1):          "tempo is 0",
		sheet(strings.Repeat("C | ", 32)+"C", "C4:4"): "more than 32 bars",
		strings.Repeat("# a long remark\n", 5000):     "over 65536 bytes",
	} {
		_, err := smallBand(t).Parse("s.toml", source)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "s.toml: ") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzASongIsRefusedOrPlays(f *testing.F) {
	f.Add("C | G7/B", "A5>G5:2 1+2+kick - | _:.5 r:3.5", "2/4")
	f.Add("Dsus Ebm", "f:.25 o:5.75", "6/8")
	band := smallBand(f)
	f.Fuzz(func(t *testing.T, chords, line, meter string) {
		parsed, err := band.Parse("s.toml", strings.Replace(sheet(chords, line), "2/4", meter, 1))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "s.toml: ") {
				t.Errorf("%v does not name the file", err)
			}
			return
		}
		var player synth.Player
		player.Start(parsed.Parts[0].Score, 1, 0)
		out := make([]float32, synth.SampleRate*3/2)
		player.Add(out)
		for _, sample := range out {
			if bounded := sample > -2*synth.MaxTones && sample < 2*synth.MaxTones; !bounded {
				t.Fatalf("it plays a sample of %v", sample)
			}
		}
	})
}
