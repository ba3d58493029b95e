package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/internal/store/db"
	"threeroads/internal/tuning"
)

// state is the part of the database that the game reads as it runs, with the queued changes already made.
type state struct {
	chosen   Profile
	profiles []Profile
	progress map[db.Named]db.Tally
	bests    map[db.Named]Best
	saves    []Save                       // newest first
	tables   map[level.World]*stats.Table // of the worlds that the entities table changes
	offer    time.Time
}

// Stats returns a world's stats as the entities table changes them, or nil if they are the shipped ones.
func (s *Store) Stats(world level.World) *stats.Table {
	s.lock()
	defer s.mu.Unlock()
	return s.state.tables[world]
}

// read takes the state from the database, which other copies of the game and other machines also change.
func (s *Store) read(ctx context.Context) (next state, err error) {
	d := s.database.Load()
	var (
		entities []tuning.Change
		saves    []db.Save
		errs     [6]error
	)
	next.chosen, errs[0] = d.Chosen(ctx, s.options.FirstName)
	next.profiles, errs[1] = d.Profiles(ctx)
	next.progress, errs[2] = d.Progress(ctx)
	next.bests, errs[3] = d.Bests(ctx)
	entities, errs[4] = d.Entities(ctx)
	saves, errs[5] = d.Saves(ctx)
	if err := errors.Join(errs[:]...); err != nil {
		return next, err
	}
	for _, save := range saves {
		next.saves = append(next.saves, Save{Save: save})
	}
	if s.folder != nil {
		next.offer = s.folder.Offer()
	}
	next.tables = s.tune(entities)
	return next, nil
}

// tune checks the entities table when it has changed. Bad rows are left out, and the player is told.
func (s *Store) tune(entities []tuning.Change) map[level.World]*stats.Table {
	w := &s.writing
	if !slices.Equal(entities, w.entities) {
		sheet, refused := tuning.Load(entities)
		tables, err := sheet.Tables()
		if err = errors.Join(refused, err); err != nil {
			s.report(&Fault{BadStats, "entities", err})
		}
		w.entities, w.tables = entities, tables
	}
	return w.tables
}

// publish replaces the state, unless a change has been made that next may lack.
func (s *Store) publish(next state) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queue) == 0 && len(s.tallied) == 0 {
		s.state = next
	} else {
		s.state.offer = next.offer
		s.writing.stale.Store(true)
	}
}
