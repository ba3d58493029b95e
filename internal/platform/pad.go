package platform

// PadID names a pad for as long as it stays plugged in. A pad that is plugged in again gets a new one.
type PadID int32

// PadFamily says which glyphs are printed on a pad.
type PadFamily uint8

// The families. Pads of no known family are mostly laid out as Xbox's.
const (
	FamilyGeneric PadFamily = iota
	FamilyXbox
	FamilyPlayStation
	FamilyNintendo
)

// PadButton is a button by its position, whatever is printed on it.
type PadButton uint8

// The buttons. South is Xbox's A, PlayStation's cross and Nintendo's B.
const (
	ButtonSouth PadButton = iota
	ButtonEast
	ButtonWest
	ButtonNorth
	ButtonBack
	ButtonGuide
	ButtonStart
	ButtonLeftStick
	ButtonRightStick
	ButtonLeftShoulder
	ButtonRightShoulder
	ButtonUp
	ButtonDown
	ButtonLeft
	ButtonRight
	ButtonCount // how many buttons there are
)

// PadAxis is one direction of a stick, or a trigger.
type PadAxis uint8

// The axes.
const (
	AxisLeftX PadAxis = iota
	AxisLeftY
	AxisRightX
	AxisRightY
	AxisLeftTrigger
	AxisRightTrigger
	AxisCount // how many axes there are
)
