package store

import (
	"errors"

	"threeroads/internal/stats"
)

// FullSpeed is the game's own speed, in percent.
const FullSpeed = 100

// Assists is the settings that make the game easier or harder.
type Assists struct {
	Difficulty stats.Difficulty `json:"difficulty"`
	Speed      int              `json:"speed"` // in percent
	Invincible bool             `json:"invincible"`
	Dashes     Dashes           `json:"extra_dashes"`
	Rewind     bool             `json:"rewind"`
}

func defaultAssists() Assists {
	return Assists{Difficulty: stats.Normal, Speed: FullSpeed, Dashes: NoDashes}
}

func (a Assists) check() error {
	return errors.Join(
		oneOf("difficulty", a.Difficulty, stats.Difficulties()),
		oneOf("speed", a.Speed, Speeds()),
		oneOf("extra_dashes", a.Dashes, DashChoices()),
	)
}

// Speeds lists the game's speeds, in percent.
func Speeds() []int { return Steps(FullSpeed/2, FullSpeed, 10) }

// Dashes is how many more dashes than usual are allowed between landings.
type Dashes string

// The choices.
const (
	NoDashes      Dashes = "no_dashes"
	OneDash       Dashes = "one_dash"
	TwoDashes     Dashes = "two_dashes"
	EndlessDashes Dashes = "endless_dashes"
)

// DashChoices lists them, each at the index of its count.
func DashChoices() []Dashes { return []Dashes{NoDashes, OneDash, TwoDashes, EndlessDashes} }
