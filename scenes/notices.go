package scenes

import (
	"fmt"
	"path/filepath"
	"slices"

	"threeroads/internal/clock"
	"threeroads/internal/gfx"
	"threeroads/internal/ui"
)

const (
	noticeTicks = 5 * clock.TicksPerSecond
	noticeWidth = 340 // pixels of text
)

// notice is a message for the player, and the file that it names, if any.
type notice struct{ id, file string }

// notices shows one at a time, at the top of any scene.
type notices struct {
	waiting []notice
	age     int // of the first
}

func (n *notices) add(next notice) {
	if !slices.Contains(n.waiting, next) {
		n.waiting = append(n.waiting, next)
	}
}

func (n *notices) tick() {
	if len(n.waiting) == 0 {
		return
	}
	if n.age++; n.age > noticeTicks {
		n.waiting, n.age = n.waiting[1:], 0
	}
}

func (n *notices) draw(kit *ui.Kit) {
	if len(n.waiting) == 0 {
		return
	}
	words := kit.Words.With(n.waiting[0].id, n.waiting[0].file)
	size := kit.Prose.Measure(words, noticeWidth)
	box := gfx.Box((gfx.Width-size.X)/2, 14, size.X, size.Y)
	kit.Panel(box.Inset(-8))
	kit.Paragraph(words, box)
}

// reportFaults tells the player of trouble with saved files, and logs its cause.
func (a *App) reportFaults() {
	for _, fault := range a.config.Store.TakeFaults() {
		a.notices.add(notice{"notice." + string(fault.Kind), filepath.Base(fault.Path)})
		a.log(fault.String())
	}
}

func (a *App) log(line string) {
	_, _ = fmt.Fprintln(a.config.Log, "threeroads:", line) // a log that cannot be written has nowhere to say so
}
