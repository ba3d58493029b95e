package stats

import (
	"fmt"
	"slices"
)

// Horde is what the procession adds to a row. docs/procession.md explains each field.
type Horde struct {
	Flames Count  // towards a level, in a pick-up
	Moves  []Move // an elite's, in turn
	Final  bool   // its death wins a siege

	// The rest are the hero's.
	Chime, Toll, Orbit Bell
	Dash               struct{ Lasts, Every Duration }
	Reach              Length // from which pick-ups are drawn in
	Pull               Speed  // at which they come
	Levels             struct{ First, Growth Count }
	Upgrades           []Upgrade
	WaveLasts          Duration `toml:"wave_lasts"`
	Waves              []Wave
	Beyond             struct{ Crowd, Rate, Toughness, Vigour Count } // added by each wave after the last
	Graves             Graves
}

// Graves open under heroes who stand still, so that no set of upgrades holds the square by itself.
type Graves struct {
	Kind  Ref      // a pulse; with none, no grave opens
	From  Count    // the first wave that has them, counted from 1
	Every Duration // between one and the next
}

// Bell is one of the hero's weapons.
type Bell struct {
	Kind  Ref
	Every Duration // between rings, or for one orbit
	Range Length   // of its aim, or its orbit
}

// Move is one attack of an elite: a ring of shots, pulses round its quarry, or with no kind a charge.
type Move struct {
	Kind  Ref
	Count Count
}

// Wave is a spell of the siege.
type Wave struct {
	Crowd     Count // the most spirits at once
	Rate      Count // the most that come in a second
	Toughness Count // their health, in hundredths of their rows'
	Kinds     []Drop
	Elites    []Ref // that come as it begins
	Vigour    Count // their health, in hundredths of their rows'
	Pack      []Troop
}

// Troop is some of a pack, which comes all at once and from one side, halfway through a wave.
type Troop struct {
	Kind  Ref // of the crowd, or an elite
	Count Count
}

// Upgrade is something that a level-up may offer.
type Upgrade struct {
	Perk   Perk
	Most   Count // ranks
	Amount Count // for each rank; the perk says of what
	Kind   Ref   // what it leaves on the ground, if anything
}

// Perk is what an upgrade does.
type Perk uint8

// The perks, with what their amounts count. Those from Pierce on change how the game is played.
const (
	Bronze    Perk = iota // hundredths more damage
	Tempo                 // hundredths faster chimes and tolls
	Clogs                 // hundredths more speed
	Broth                 // half hearts
	Lodestone             // pixels of reach
	Chord                 // notes in a chime
	Carillon              // bells in orbit
	Pierce                // spirits that a note passes through
	Echo                  // tolls that ring again where the first did
	Embers                // hundredths longer that a trail of fire burns
	Vigil                 // hundredths faster chimes and tolls while standing still
	Rites                 // slain spirits in a hundred that let a note fly
	Clapper               // a dash ends in a toll
	Undertow              // pixels from which a toll draws pick-ups
	Salt                  // a dash leaves a circle that spirits cannot bear
	Spite                 // a wound rings a toll
	Perks                 // how many there are
)

var perkNames = [Perks]string{
	"bronze", "tempo", "clogs", "broth", "lodestone", "chord", "carillon", "pierce",
	"echo", "embers", "vigil", "rites", "clapper", "undertow", "salt", "spite",
}

func (p Perk) String() string { return perkNames[p] }

// UnmarshalText reads a perk's name.
func (p *Perk) UnmarshalText(text []byte) error {
	i := slices.Index(perkNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("perk %q is not one of %q", text, perkNames)
	}
	*p = Perk(i)
	return nil
}
