// Package tale has the story's own screens: the opening, the journal, the bus rides, each bell's return, the ending and the credits.
package tale

import (
	"errors"

	"threeroads/internal/datafile"
	"threeroads/internal/level"
	"threeroads/internal/ui"
	"threeroads/resources"
	"threeroads/scenes/view"
	"threeroads/scenes/view/dialogue"
)

const (
	talesFile = "story/tales.toml"
	ridesFile = "story/rides.toml"
)

// Teller makes the story's screens.
type Teller struct {
	kit   *ui.Kit
	stage *view.Stage
	box   *dialogue.Box
	rides map[level.World]page
	tales struct {
		Opening, Homecoming, Ending []page
		Sunrise                     picture // behind the credits
		Credits                     []creditSpec
	}
}

// NewTeller reads the tales.
func NewTeller(kit *ui.Kit, stage *view.Stage) (t *Teller, err error) {
	t = &Teller{kit: kit, stage: stage}
	if t.box, err = dialogue.New(stage); err != nil {
		return nil, err
	}
	return t, errors.Join(datafile.Read(resources.Story, talesFile, &t.tales), datafile.Read(resources.Story, ridesFile, &t.rides))
}

// Opening tells how the bells were lost, and then calls done.
func (t *Teller) Opening(done func()) (*Pages, error) {
	return t.pages("story.new_game", t.tales.Opening, done)
}

// Ride shows the bus on its way to a world, and then calls done.
func (t *Teller) Ride(to level.World, done func()) (*Pages, error) {
	return t.pages("speaker.bus", []page{t.rides[to]}, done)
}

// Homecoming tells of a bell being hung beside some others, and then calls done.
func (t *Teller) Homecoming(others int, done func()) (*Pages, error) {
	return t.pages("journal.home", t.tales.Homecoming[others:others+1], done)
}

// Ending tells what came of ringing them, and then calls done.
func (t *Teller) Ending(done func()) (*Pages, error) {
	return t.pages("story.totals.heading", t.tales.Ending, done)
}
