package tuning_test

import (
	"strings"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/stats"
	"threeroads/internal/tuning"
)

func tables(t testing.TB, changes ...tuning.Change) (map[level.World]*stats.Table, error) {
	t.Helper()
	sheet, refused := tuning.Load(changes)
	changed, err := sheet.Tables()
	if err != nil {
		t.Fatal(err)
	}
	return changed, refused
}

func change(id, field, value string) tuning.Change {
	return tuning.Change{ID: id, Field: field, Value: value}
}

func TestEachFieldReachesItsRowAndNoOtherWorld(t *testing.T) {
	const id = "dungeon/spectre_grey"
	changed, err := tables(t, change(id, "speed", "120"), change(id, "chase_speed", "180.0"), change(id, "health", "3"), change(id, "damage", "5"),
		change(id, "hitbox", "[[-1,-2,3,0]]"), change(id, "animation_rate", "2"), change(id, "loot", `[{"kind":"heart","weight":1}]`))
	if err != nil || len(changed) != 1 {
		t.Fatal(changed, err)
	}
	row := changed[level.Dungeon].Find("spectre_grey")
	if row.Speed.Num() != fixed.Int(2) || row.ChaseSpeed.Num() != fixed.Int(3) || row.Health != 3 || row.Attack.Damage != 5 ||
		row.Hitboxes[0].Fixed().Max.X != fixed.Int(3) || row.AnimationRate.Of(1) != 2 || len(row.Loot) != 1 || row.Loot[0].Kind.Name != "heart" {
		t.Errorf("got %+v", row)
	}
}

func TestSettingWhatIsListedChangesNothing(t *testing.T) {
	sheet, _ := tuning.Load(nil)
	var same []tuning.Change
	for _, entity := range sheet.Entities() {
		for _, value := range entity.Values {
			same = append(same, change(entity.ID, value.Field, string(value.JSON)))
		}
	}
	if changed, err := tables(t, same...); err != nil || len(changed) != 0 {
		t.Errorf("%d worlds changed: %v", len(changed), err)
	}
}

func TestABadChangeIsNamedAndLeftOut(t *testing.T) {
	for want, bad := range map[string]tuning.Change{
		"no such entity":  change("dungeon/dragon", "speed", "1"),
		"the fields are":  change("dungeon/hero", "behaviour", `"coin"`),
		"has no health":   change("dungeon/coin", "health", "1"),
		"from 1 to 1000":  change("dungeon/hero", "speed", "1e9"),
		"from 1 to 200":   change("dungeon/hero", "health", "0"),
		"from 0 to 200":   change("dungeon/hero", "damage", "NaN"),
		"whole number":    change("dungeon/hero", "health", "2.5"),
		"from 0.1 to 8":   change("dungeon/hero", "animation_rate", "null"),
		"1 to 8 boxes":    change("dungeon/hero", "hitbox", "[[5,0,-5,-9]]"),
		"1024 pixels":     change("dungeon/hero", "hitbox", "[[0,0,5000,9]]"),
		"pick-ups":        change("dungeon/spectre_grey", "loot", `[{"kind":"hero","weight":1}]`),
		"weights from 1":  change("dungeon/spectre_grey", "loot", `[{"kind":"coin"}]`),
		"unknown key":     change("dungeon/spectre_grey", "loot", `[{"weight":1,"odds":2}]`),
		"must be a numbe": change("dungeon/hero", "speed", "90\nhealth = 99"),
	} {
		if changed, err := tables(t, bad); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), bad.ID) || len(changed) != 0 {
			t.Errorf("%v: %v", bad, err)
		}
	}
}

func TestEveryLevelPlaysWithEveryStatAtEitherEndOfItsRange(t *testing.T) {
	levels, err := level.List()
	if err != nil {
		t.Fatal(err)
	}
	for _, ends := range []map[string]string{
		{"speed": "1", "chase_speed": "1", "health": "1", "damage": "0", "hitbox": "[[0,0,0.1,0.1]]", "loot": "[]"},
		{"speed": "1000", "chase_speed": "1000", "health": "200", "damage": "200", "hitbox": "[[-1024,-1024,1024,1024]]"},
		{"speed": "1000", "chase_speed": "1000"},
	} {
		sheet, _ := tuning.Load(nil)
		var changes []tuning.Change
		for _, entity := range sheet.Entities() {
			for _, value := range entity.Values {
				if end := ends[value.Field]; end != "" {
					changes = append(changes, change(entity.ID, value.Field, end))
				}
			}
		}
		changed, err := tables(t, changes...)
		if err != nil {
			t.Fatal(err)
		}
		for _, lvl := range levels {
			game, err := sim.New(sim.Setup{Level: lvl, Stats: changed[lvl.World]})
			if err != nil {
				t.Fatalf("%v: %v", ends, err)
			}
			for tick := range 240 {
				game.Step(command.Set{command.Right | []command.Command{command.Jump, command.Attack}[tick/20%2]})
			}
		}
	}
}

func FuzzChange(f *testing.F) {
	f.Add("loot", `[{"kind":"coin","weight":2}]`)
	f.Add("hitbox", "[[-1,-2,3,0]]")
	f.Add("health", "12")
	f.Fuzz(func(t *testing.T, field, value string) {
		if changed, err := tables(t, change("dungeon/spectre_grey", field, value)); err != nil && len(changed) > 0 {
			t.Errorf("it was refused (%v), yet applied", err)
		}
	})
}
