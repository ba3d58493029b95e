// Package notice tells the player of things that do not stop the game, at the top of any scene.
package notice

import (
	"fmt"
	"io"
	"slices"

	"threeroads/internal/clock"
	"threeroads/internal/gfx"
	"threeroads/internal/ui"
)

const (
	shownTicks = 5 * clock.TicksPerSecond
	width      = 340 // pixels of text
)

// Notice is a message for the player, and the value that fills it in, if any.
type Notice struct{ ID, Value string }

// Queue shows one notice at a time, and logs the details that a player has no use for.
type Queue struct {
	log     io.Writer
	waiting []Notice
	age     int // of the first
}

// NewQueue returns an empty queue.
func NewQueue(log io.Writer) *Queue { return &Queue{log: log} }

// Add queues a message, unless it is waiting already.
func (q *Queue) Add(id string) { q.AddWith(id, "") }

// AddWith queues a message that has a value in it.
func (q *Queue) AddWith(id, value string) {
	if next := (Notice{id, value}); !slices.Contains(q.waiting, next) {
		q.waiting = append(q.waiting, next)
	}
}

// Waiting lists the notice on the screen and those after it.
func (q *Queue) Waiting() []Notice { return q.waiting }

// Log writes a line that the player is not shown.
func (q *Queue) Log(line string) {
	_, _ = fmt.Fprintln(q.log, "threeroads:", line) // a log that cannot be written has nowhere to say so
}

// CouldRead tells the player if a stored run or board could not be read, and reports whether it could.
func (q *Queue) CouldRead(err error) bool {
	if err != nil {
		q.Add("boards.unreadable")
		q.Log(err.Error())
	}
	return err == nil
}

// Tick is called 60 times a second.
func (q *Queue) Tick() {
	if len(q.waiting) == 0 {
		return
	}
	if q.age++; q.age > shownTicks {
		q.waiting, q.age = q.waiting[1:], 0
	}
}

// Draw shows the first notice.
func (q *Queue) Draw(kit *ui.Kit) {
	if len(q.waiting) > 0 {
		Draw(kit, kit.Words.With(q.waiting[0].ID, q.waiting[0].Value), 14)
	}
}

// Draw puts words on a panel, from a y downwards.
func Draw(kit *ui.Kit, words string, top int) {
	size := kit.Body.Measure(words, kit.Widen(width))
	box := gfx.Box((gfx.Width-size.X)/2, top, size.X, size.Y)
	kit.Canvas.Fill(box.Inset(-6), ui.Void) // a heading may lie beneath
	kit.Panel(box.Inset(-8))
	kit.Paragraph(words, box)
}
