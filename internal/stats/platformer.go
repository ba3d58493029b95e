package stats

// Knight is the platformer's moves, beyond running, jumping and one slash.
type Knight struct {
	Dash   Dash
	Wall   Wall
	Second Attack   // the combo's second hit
	Combo  Duration // how long after a slash the second hit can follow
	Plunge Attack   // the downward strike
	Bounce Length   // how high a plunge that lands throws him
	Return Duration // from a fall or spikes until he is back at the checkpoint
}

// Dash is a level rush that foes cannot hurt.
type Dash struct {
	Speed      Speed
	Time, Rest Duration // how long it lasts, and the wait before the next
}

// Wall is sliding down walls and jumping off them.
type Wall struct {
	Slide  Speed    // the fastest fall while leaning on one
	Reach  Length   // a jump works this far from it
	Height Length   // of that jump
	Kick   Speed    // away from the wall
	Lock   Duration // how long the kick overrules steering
}

// Master is one phase of the platformer's boss.
type Master struct {
	Next   Ref      // the row that he turns into
	At     Count    // when his health has fallen to this
	Roar   Duration // unhurt and harmless, as the phase begins
	Charge Attack   // a rush at chase speed; he has it if it does damage
	Slam   Attack   // sends its shot along the floor both ways; he has it if it has one
}
