package stats

// ID is a row's place in its table. Zero is no row.
type ID uint16

// Row is everything that can be tuned about one kind of entity. A field that a
// file leaves out is zero, and the kind lacks that ability.
type Row struct {
	ID   ID     `toml:"-"`
	Name string `toml:"-"`

	Behaviour string // the state table that drives it
	Team      Team

	Size        Size  // what walls stop; also what is hit, where there are no Hitboxes
	Hitboxes    []Box // what hits and is hit
	LowHitboxes []Box `toml:"low_hitboxes"` // the same while crouching
	Blocks      bool  // it fills its cells while it lives

	Health       Count    // half hearts
	Invulnerable Duration // after a hit
	Stagger      Duration // helpless, and sliding back, after a hit
	Corpse       Duration // from death until it is removed
	Lifetime     Duration // it is removed at this age

	Speed        Speed
	ChaseSpeed   Speed `toml:"chase_speed"`
	Acceleration Acceleration
	AirControl   Ratio  `toml:"air_control"` // of Acceleration
	Corner       Length // how far it is moved aside, in place of clipping a corner
	Gravity      Acceleration
	FallSpeed    Speed       `toml:"fall_speed"` // the most that gravity gives
	Rest         [2]Duration // the shortest and longest pause between moves

	Jump   Jump
	Sight  Sight
	Attack Attack
	Touch  Harm // done to whatever it touches
	Turned Ref  // the shot that this one becomes when a guard turns it back

	AnimationRate Ratio `toml:"animation_rate"` // of the rate that it is drawn at; no rule reads it

	Score Count // for killing it or picking it up
	Gives Gift  // when picked up
	Loot  []Drop

	Relic Count // its number among a level's relics, from 1

	Knight Knight
	Master Master
	Course Course
	Tower  Tower
	Horde  Horde
}

// Jump is a jump whose height follows how long the button is held.
type Jump struct {
	Least, Most Length
	Coyote      Duration // still allowed this long after leaving a ledge
	Buffer      Duration // a press this long before landing counts
	Float       Speed    // gravity is halved below this, while the button is held
	Glide       Speed    // the fastest fall while the button is held; no limit by default
	Second      Length   // the height of one more jump, in the air; none by default
}

// Sight is what an enemy notices.
type Sight struct {
	Range    Length
	Angle    Angle    // to each side of where it faces
	Hearing  Length   // it notices anyone this near, even behind it
	Reaction Duration // from noticing to giving chase
	Memory   Duration // it hunts this long after losing sight
}

// Harm is what one hit does.
type Harm struct {
	Damage    Count // half hearts
	Knockback Length
	HitStop   Duration `toml:"hit_stop"` // the whole world freezes
}

// Attack is a blow or a shot.
type Attack struct {
	Harm
	Range                   Length // an enemy starts its wind-up this near
	Reach, Breadth          Length // of a blow, from the attacker's centre
	Windup, Active, Recover Duration
	Shot                    Ref // fired in place of a blow
}

// Gift is what a pick-up holds.
type Gift struct{ Coins, Health Count }

// Drop is one line of a loot table. With no kind it gives nothing.
type Drop struct {
	Kind   Ref
	Weight Count
}
