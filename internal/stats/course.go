package stats

// Course is how a runner's track is laid.
type Course struct {
	Metre      Length   // one point of score
	Milestone  Count    // metres between chimes
	Clear      Duration // no obstacle arrives before this
	LaterSpeed Speed    `toml:"later_speed"` // reached after Later; it goes on rising
	Later      Duration
	DropSpeed  Speed       `toml:"drop_speed"` // when Down is held in the air
	Gap        [2]Duration // the least and most time between obstacles
	Obstacles  []Obstacle
	Coin, Bell Ref
}

// Obstacle is one thing that the course may place.
type Obstacle struct {
	Kind    Ref
	Weight  Count
	Heights []Length // above the ground, of which one is picked
	From    Speed    // it does not come at lower speeds
}
