package stats

// Course is how a runner's track is laid. docs/runner.md explains each field.
type Course struct {
	Metre     Length   // one point of score
	Milestone Count    // metres between chimes
	Day       Count    // metres of day, and then of night
	Stretch   Count    // metres of each of the Stretches
	Stretches []string // in the order that they come round

	LaterSpeed Speed `toml:"later_speed"` // reached after Later; it goes on rising
	Later      Duration
	DropSpeed  Speed  `toml:"drop_speed"` // when Down is held in the air
	Spacing    Length // from one runner back to the next
	Halt       Length // from the finishing line to where the runners stop

	View      Length      // from the runner to the edge of the screen
	Clear     Duration    // no obstacle comes into view before this
	Gap       [2]Duration // the least and most time between obstacles, at the first speed
	LeastGap  Duration    `toml:"least_gap"` // what gaps shrink towards
	Window    Duration    // nothing is laid that leaves less time in which to act
	Repeats   Count       // the most times running that one of the Obstacles comes
	Obstacles []Obstacle
	Reaction  Duration // from a sound cue to the best moment to act

	Trail    Trail
	NearMiss NearMiss `toml:"near_miss"`
	Powers   Powers
	Flags    Flags
	Bell     Ref
	Missions []Mission
}

// Obstacle is one sort of thing that the course may place.
type Obstacle struct {
	Kinds    []Ref // each member of a group is one of these
	Weight   Count
	Group    Count    // the most that stand together; one by default
	Heights  []Length // above the ground, of which one is picked
	From     Speed    // it does not come at lower speeds
	Only     string   // the stretch that it belongs to; any by default
	Oncoming bool     // it is turned to face the runner
}

// Trail is the coins that trace a jump or a duck.
type Trail struct {
	Coin    Ref
	Share   Ratio    // of jumps and ducks that have one
	Drought Count    // the most in a row that have none, or zero for no limit
	Every   Duration // of the jump, between coins
	Lift    Length   // from the runner's feet to a coin's
}

// NearMiss is the bonus for only just clearing an obstacle.
type NearMiss struct {
	Within Length // between hitboxes
	Coins  Count
}

// Powers is the shield and the magnet.
type Powers struct {
	Every          [2]Duration // the least and most time between them
	Height         Length      // above the ground
	Shield, Magnet Power
	Reach          Length // of the magnet
	Pull           Speed  // at which coins close on the runner
	Overhead       Length // the height of the coins that are laid for a magnet
}

// Flags is the checkpoints of a course that ends at a bell.
type Flags struct {
	Kind  Ref
	Every Count // metres
}

// Power is a pick-up that lasts for a time.
type Power struct {
	Kind  Ref
	Lasts Duration
}

// Mission is a task that counts moments.
type Mission struct {
	Name   string // chooses its message and its icon
	On     string // the moment that it counts
	Kinds  []Ref  // whom the moment must happen to; anyone by default
	Each   Count  // what one moment is worth; one by default
	Goal   Count
	Growth Count // added to the goal each time that the list comes round
	OneRun bool  `toml:"one_run"` // the count starts again with each run
}
