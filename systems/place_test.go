package systems_test

import (
	"strings"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
)

func TestEveryObjectThatCannotBePlacedIsNamed(t *testing.T) {
	start := leveltest.At("start", 1, 1)
	for _, c := range []struct {
		objects []level.Object
		want    []string
	}{
		{nil, []string{`no object of class "start"`}},
		{[]level.Object{start, start}, []string{"already has a start"}},
		{[]level.Object{simtest.Facing("north", start)}, []string{`facing is "north"`}},
		{
			[]level.Object{start, leveltest.At("dragon", 2, 2), leveltest.At("hero", 2, 1)},
			[]string{`(class "dragon") at 40,48: the dungeon has no entity`, `(class "hero")`},
		},
	} {
		_, err := sim.New(sim.Setup{Level: leveltest.New(t, level.Dungeon, simtest.Room(5, 5), c.objects...)})
		for _, want := range c.want {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}
