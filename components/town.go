package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/script"
)

// StoryData is how the story stands in the town. A scene is counted from 1 in the script, and 0 is none.
type StoryData struct {
	Flags   script.Flags
	Shown   script.Flags // those that the map's objects were last matched to
	Door    int          // the object that the heroes are leaving by
	Journey int          // the scene that took them out of town
	Toast   int          // the latest scene with a toast
	ToastAt int          // the run's tick then
}

// Story is the town's state, beyond its coins and hearts.
var Story = ecs.NewResource[StoryData]()

// ConversationData is an open dialogue.
type ConversationData struct {
	Scene   int // zero while nobody is talking
	Speaker ecs.Entity
	Object  int // the speaker's in the level, which outlasts a pick-up
	Line    int
	Age     int // ticks since the line began
	Turn    int // picks from the scene's chatter
	Cursor  int // the choice or the ware that is pointed at
}

// Conversation holds every hero's attention.
var Conversation = ecs.NewResource[ConversationData]()

// TalkerData is something that has a topic.
type TalkerData struct{ Talks int }

// Talker is on whatever Interact starts a conversation with.
var Talker = ecs.NewComponent[TalkerData]()

// RoamData is how far a townsperson strays from where they were placed.
type RoamData struct{ Reach fixed.Num }

// Roam is on townspeople.
var Roam = ecs.NewComponent[RoamData]()

// CooldownData is how long an event tile rests.
type CooldownData struct{ Ticks int }

// Cooldown is on event tiles.
var Cooldown = ecs.NewComponent[CooldownData]()

// Performed is the index in the script of a scene that has just taken effect.
var Performed = ecs.NewEvent[int]()

// The town's moments, all of a hero.
var (
	Spoke    = newMoment("spoke")   // a line began
	Pointed  = newMoment("pointed") // at another choice
	Bought   = newMoment("bought")
	Changed  = newMoment("changed") // into or out of something owned
	Denied   = newMoment("denied")  // for want of coins
	Soothed  = newMoment("soothed")
	Crossed  = newMoment("crossed")  // a doorway
	Rewarded = newMoment("rewarded") // with coins
)
