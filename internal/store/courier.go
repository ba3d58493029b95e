package store

import (
	"context"
	"errors"
	"time"

	"threeroads/internal/store/db"
)

const (
	// syncEvery is how soon another machine's changes are fetched. Ours are sent at once.
	syncEvery = 30 * time.Second
	// syncTime gives up on a server that has stopped answering. A long sync that it cuts short goes on from where it was.
	syncTime = time.Minute
	// verifyEvery is only a second chance: runs are verified as they arrive.
	verifyEvery = time.Minute
)

// courier keeps the database in step with a server.
type courier struct {
	store   *Store
	failing bool // the player has been told
}

func (c *courier) sync(ctx context.Context) {
	s, server := c.store, c.store.options.Server
	if server == nil {
		return
	}
	<-s.loaded
	bounded, cancel := context.WithTimeout(ctx, syncTime)
	defer cancel()
	err := s.database.Load().SyncWith(bounded, server)
	switch {
	case ctx.Err() != nil:
		return
	case errors.Is(err, db.ErrNewer) && !c.failing:
		s.report(&Fault{Newer, server.String(), err})
	case err != nil && !c.failing:
		s.report(&Fault{Offline, server.String(), err})
	}
	c.failing = err != nil
	s.verifier.wake()
	s.refresh()
}

// verify is the verifier's job. It has no fault of its own to report: a run that it leaves is verified later.
func (s *Store) verify(ctx context.Context) {
	<-s.loaded
	_ = s.database.Load().VerifyNew(ctx, func(int) { s.refresh() })
}
