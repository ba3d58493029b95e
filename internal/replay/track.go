package replay

import (
	"encoding/binary"
	"fmt"

	"threeroads/internal/command"
	"threeroads/systems"
)

// Pose is enough to draw a player as a ghost.
type Pose struct {
	X, Y             int // feet, in pixels
	State            int // an index into the replay's States
	FacingX, FacingY int // -1, 0 or 1
}

// Present reports whether the player was in the game. One who is always faces some way.
func (p Pose) Present() bool { return p != Pose{} }

func poseOf(player systems.Actor) Pose {
	feet, facing := player.Position(), player.Facing().Cardinal()
	return Pose{feet.X.Round(), feet.Y.Round(), int(player.Status().State), facing.X.Sign(), facing.Y.Sign()}
}

// Frame is one tick: what was pressed, and where that left each player.
type Frame struct {
	Commands command.Set
	Poses    [command.MaxPlayers]Pose
}

// fields lists the numbers that the track holds for a pose, in their order.
func (p *Pose) fields() [5]*int { return [...]*int{&p.X, &p.Y, &p.State, &p.FacingX, &p.FacingY} }

// appendFrame writes poses as changes from the last frame, which are nearly all
// the same few bytes and so compress to almost nothing.
func appendFrame(track []byte, last, next *Frame, players int) []byte {
	for i := range players {
		track = binary.AppendVarint(track, int64(next.Commands[i]))
		before := last.Poses[i].fields()
		for j, field := range next.Poses[i].fields() {
			track = binary.AppendVarint(track, int64(*field-*before[j]))
		}
	}
	return track
}

// Cursor reads a replay's frames in order, with no simulation.
type Cursor struct {
	Frame
	rest            []byte
	players, joined int
	tick            int
	broken          bool
}

func newCursor(track []byte, players, joined int) *Cursor {
	return &Cursor{rest: track, players: players, joined: joined}
}

// seats is how many players a tick's frame holds. Player two stays in the track after leaving.
func seats(players, joined, tick int) int {
	if joined > 0 && tick >= joined {
		return command.MaxPlayers
	}
	return players
}

// Frames returns a cursor before the first frame.
func (r *Replay) Frames() *Cursor { return newCursor(r.track, r.Players, r.Joined) }

// Next moves to the next frame, and reports whether there was one.
func (c *Cursor) Next() bool {
	if len(c.rest) == 0 {
		return false
	}
	c.tick++
	for i := range seats(c.players, c.joined, c.tick) {
		c.Commands[i] = command.Command(c.number())
		for _, field := range c.Poses[i].fields() {
			*field += c.number()
		}
	}
	return !c.broken
}

func (c *Cursor) number() int {
	value, size := binary.Varint(c.rest)
	if size <= 0 {
		c.rest, c.broken = nil, true
		return 0
	}
	c.rest = c.rest[size:]
	return int(value)
}

// checkTrack makes sure that readers can trust every frame.
func (r *Replay) checkTrack() error {
	frames, ticks := r.Frames(), 0
	for ; ticks <= r.Result.Ticks && frames.Next(); ticks++ {
		for _, pose := range frames.Poses[:r.Seats()] {
			if pose.State < 0 || pose.State >= len(r.States) {
				return fmt.Errorf("the pose at tick %d has no state", ticks+1)
			}
		}
	}
	if frames.broken || ticks != r.Result.Ticks {
		return fmt.Errorf("its commands do not last the %d ticks of its result", r.Result.Ticks)
	}
	return nil
}
