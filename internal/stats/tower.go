package stats

// Tower is what only the dungeon's kinds can be tuned by.
type Tower struct {
	// The hero.
	Spin       Attack
	Charge     Duration // from the end of a slash until the spin is ready
	Creep      Speed    // while charging
	Shield     Duration
	ShieldRest Duration `toml:"shield_rest"` // until it can be raised again
	Lean       Duration // on a block or a lock, before it gives
	Potion     Count    // half hearts that one gives back
	Fall       Harm     // done by a pit

	// Spectres.
	Shout  Length   // how far off it alerts others
	Chill  Harm     // to a hero that it has noticed, who touches it
	Freeze Duration // at the sight of a rat, and as long again before the next can scare it
	Dark   Ratio    // of its sight, on a dark floor
	Glow   Length   // how far it lights a hero up
	Blink  Duration // to vanish, and again to appear
	Boss   Phase

	// Things.
	BreaksWard       bool `toml:"breaks_ward"` // a shot that spends a boss at once
	Gives            Goods
	Off, Warning, On Duration // a trap's cycle. Warning is the end of Off
}

// Goods is what a pick-up holds besides coins and health.
type Goods struct {
	Keys, Potions, Containers Count
	GreatKeys                 Count `toml:"great_keys"`
}

// Phase is one stage of a boss fight.
type Phase struct {
	Mark    Ref      // laid under each hero
	Marks   Count    // in one attack
	Volleys Count    // of the attack's shot, in one attack
	Shots   Count    // in a volley
	Spread  Ratio    // radians from one shot to the next, near enough
	Beat    Duration // between marks, and between volleys
	Opening Count    // half hearts that it may lose each time it is spent
	Until   Count    // the health at which the phase ends
	Next    Ref      // the row that it then becomes
}
