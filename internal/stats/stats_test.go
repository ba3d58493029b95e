package stats_test

import (
	"strings"
	"testing"

	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

func parse(text string) (*stats.Table, error) {
	return stats.Parse(stats.File{Name: "test.toml", Text: text})
}

func TestPixelsAndSecondsBecomePixelsAndTicks(t *testing.T) {
	table, err := parse("\ufeff[rat]\r\nspeed = 90\r\ngravity = 1800\r\nstagger = 0.2\r\nhitboxes = [[-2, -4.5, 2, 0]]\r\n" +
		"sight.angle = 60\r\nloot = [{ kind = 'coin', weight = 2 }]\r\n[coin]\r\n")
	if err != nil {
		t.Fatal(err)
	}
	rat, half := table.Find("rat"), fixed.One/2
	if rat.Speed.Num() != 3*half || rat.Gravity.Num() != half || rat.Stagger.Ticks() != 12 || rat.Sight.Angle.Cos() != half ||
		rat.Hitboxes[0].Fixed().Min.Y != -9*half || table.Row(rat.Loot[0].Kind.ID).Name != "coin" {
		t.Errorf("got %+v", rat)
	}
}

func TestBadStatsAreRefusedWithTheirCauseAndPlace(t *testing.T) {
	for text, want := range map[string]string{
		"[rat]\nsped = 3":                `test.toml: unknown key "rat.sped"`,
		"[rat]\n\nspeed = -1":            `line 3 (last key "rat.speed"): -1 is not a number from 0 to 6000 pixels a second`,
		"[rat]\nspeed = nan":             "is not a number",
		"[rat]\nhealth = 1.5":            "is not a whole number",
		"[rat]\nteam = 'reds'":           `team "reds" is not one of`,
		"[rat]\nsize = [1]":              "rat.size",
		"[rat]\nattack.shot = 'pip'":     `the stats of rat name "pip", which has no row`,
		"[rat":                           "test.toml: toml: line 1",
		"#" + strings.Repeat(" ", 1<<20): "larger than 256 KiB",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestARowCannotBeDefinedInTwoFiles(t *testing.T) {
	_, err := stats.Parse(stats.File{Name: "a", Text: "[rat]"}, stats.File{Name: "b", Text: "[rat]"})
	if err == nil || !strings.Contains(err.Error(), "b: rat is defined in two files") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyHeroesBreakPotsAndNobodyHurtsTheirOwnSide(t *testing.T) {
	teams := []stats.Team{stats.Nature, stats.Heroes, stats.Foes}
	want := [3][3]bool{{false, true, true}, {true, false, true}, {false, true, false}}
	for i, attacker := range teams {
		for j, victim := range teams {
			if attacker.Harms(victim) != want[i][j] {
				t.Errorf("team %d harming team %d is not %v", attacker, victim, want[i][j])
			}
		}
	}
}
