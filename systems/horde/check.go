package horde

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"threeroads/internal/fault"
	"threeroads/internal/stats"
	"threeroads/systems"
)

// Limits that keep a tick quick, whatever a map or a replay's stats say.
const (
	maxSide  = 256 // cells
	maxRanks = 20
	maxCount = 64 // of what one move, chime or orbit makes
)

// check refuses a map that is too large, and stats that name the wrong sort of row.
func check(w *systems.World) error {
	if max(w.Level.Width, w.Level.Height) > maxSide {
		return fault.MapTooLarge.About(strconv.Itoa(maxSide), fmt.Errorf("the procession's map may be %d tiles a side, not %dx%d", maxSide, w.Level.Width, w.Level.Height))
	}
	var problems []error
	want := func(what string, ref stats.Ref, behaviours ...string) {
		if ref.ID == 0 || !slices.Contains(behaviours, w.Stats.Row(ref.ID).Behaviour) {
			problems = append(problems, fmt.Errorf("the stats give %q as %s, which needs a behaviour from %q", ref.Name, what, behaviours))
		}
	}
	tuning := Tuning(w)
	want("the chime", tuning.Chime.Kind, "note")
	want("the toll", tuning.Toll.Kind, "pulse")
	want("the orbit", tuning.Orbit.Kind, "orbiter")
	if tuning.Graves.Kind.ID != 0 {
		want("the graves", tuning.Graves.Kind, "pulse")
	}
	for _, upgrade := range tuning.Upgrades {
		if upgrade.Perk == stats.Echo || upgrade.Perk == stats.Embers || upgrade.Perk == stats.Salt {
			want("what "+upgrade.Perk.String()+" leaves", upgrade.Kind, "pulse")
		}
		if upgrade.Most > maxRanks {
			problems = append(problems, fmt.Errorf("the upgrade %s may have %d ranks, not %d", upgrade.Perk, maxRanks, upgrade.Most))
		}
	}
	if len(tuning.Waves) == 0 || tuning.WaveLasts == 0 {
		problems = append(problems, errors.New("the hero's stats need horde.waves and horde.wave_lasts"))
	}
	for _, wave := range tuning.Waves {
		for _, line := range wave.Kinds {
			want("a wave's kind", line.Kind, "spirit", "hound")
		}
		for _, kind := range wave.Elites {
			want("a wave's elite", kind, "elite")
		}
		for _, troop := range wave.Pack {
			want("a wave's pack", troop.Kind, "spirit", "hound", "elite")
		}
	}
	for _, row := range w.Stats.Rows() {
		for _, move := range row.Horde.Moves {
			if move.Kind.ID != 0 {
				want("a move of "+row.Name, move.Kind, "shot", "pulse")
			}
		}
	}
	return errors.Join(problems...)
}
