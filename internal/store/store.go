// Package store keeps what outlasts a session: settings, profiles, progress, saves and runs.
// A change shows at once and reaches the disk in the background, so none stalls a frame.
package store

import (
	"context"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"threeroads/internal/store/db"
	"threeroads/internal/store/folder"
)

// partingTime is how long Close waits for a server and for runs to be verified. What is left is done next time.
const partingTime = 3 * time.Second

// Options says what a store is kept in step with, and what to call its first profile.
type Options struct {
	Server    *db.Server // nil for none
	FirstName string
}

// Store is the game's data folder. Its faults never stop the game: they are collected
// for the player to be told, and play goes on with what is in memory. Use it from one goroutine.
type Store struct {
	options  Options
	settings file[Settings]
	controls file[controls]
	folder   *folder.Folder // nil if the disk is not used
	own      map[uuid.UUID]bool

	database                  atomic.Pointer[db.DB]
	loaded                    chan struct{} // closed once there is a state to read
	writer, verifier, courier *job
	writing                   writing

	mu      sync.Mutex // guards all below, and is never held while waiting for a disk
	state   state
	tallied map[string]db.Tally // progress that is not yet in the queue
	queue   []change
	faults  []Fault
}

// Open reads the settings, and begins to open the database. The folder need not exist yet. Close it afterwards.
func Open(dir string, options Options) *Store {
	s := &Store{options: options, folder: folder.At(dir), settings: file[Settings]{path: filepath.Join(dir, "settings.json")}}
	s.controls.path = filepath.Join(dir, "controls.json")
	return s.start()
}

// Memory is a store that starts from the defaults and never touches the disk. Close it afterwards.
func Memory(options Options) *Store {
	s := &Store{options: options, settings: file[Settings]{detached: true}, controls: file[controls]{detached: true}}
	return s.start()
}

func (s *Store) start() *Store {
	s.settings.data = DefaultSettings()
	s.report(s.settings.load())
	s.report(s.controls.load())
	s.own, s.tallied, s.loaded = map[uuid.UUID]bool{}, map[string]db.Tally{}, make(chan struct{})
	s.writer, s.verifier, s.courier = newJob(), newJob(), newJob()
	go s.writer.run(writeEvery, s.write)
	go s.verifier.run(verifyEvery, s.verify)
	go s.courier.run(syncEvery, (&courier{store: s}).sync)
	s.writer.wake()
	return s
}

// Flush waits until every change so far has been written and every run verified, or has failed to be.
func (s *Store) Flush() {
	for _, j := range []*job{s.writer, s.verifier, s.writer} {
		j.await(context.Background())
	}
}

// Sync writes every change so far, and waits for an exchange with the server or for ctx.
func (s *Store) Sync(ctx context.Context) {
	s.writer.await(context.Background())
	s.courier.await(ctx)
}

// Close writes what is left, tries once more to send it, and makes a backup. Its error means that something was not saved.
func (s *Store) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), partingTime)
	defer cancel()
	s.Sync(ctx)
	s.verifier.await(ctx)
	s.courier.stop(ctx)
	s.verifier.stop(ctx)
	s.writer.await(context.Background())
	s.writer.stop(context.Background())
	return s.finish()
}

// lock waits for the first state, which takes a few milliseconds from Open.
func (s *Store) lock() {
	<-s.loaded
	s.mu.Lock()
}
