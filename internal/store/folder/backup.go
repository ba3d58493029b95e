package folder

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"threeroads/internal/store/db"
)

// A backup is named for its time, and its ending says what has become of it.
// Only automatic ones are ever deleted, so play after damage cannot push out the one that matters.
const (
	nameLayout = "2006-01-02T150405.000Z"
	automatic  = ".backup"
	offered    = ".offered"
	answered   = ".kept"
)

const keptBackups = 3

func (f *Folder) backupDir() string { return filepath.Join(f.dir, "backups") }

// backups lists the paths with an ending, newest first.
func (f *Folder) backups(ending string) (paths []string) {
	entries, _ := os.ReadDir(f.backupDir()) // with no folder there are none
	for _, entry := range slices.Backward(entries) {
		if filepath.Ext(entry.Name()) == ending {
			paths = append(paths, filepath.Join(f.backupDir(), entry.Name()))
		}
	}
	return paths
}

func timeOf(backup string) time.Time {
	made, _ := time.Parse(nameLayout, strings.TrimSuffix(filepath.Base(backup), filepath.Ext(backup))) // a stranger's file is as old as can be
	return made
}

func rename(backup, ending string) error {
	return os.Rename(backup, strings.TrimSuffix(backup, filepath.Ext(backup))+ending)
}

// BackUp copies the database, unless there is a backup younger than an age, and deletes the oldest.
func (f *Folder) BackUp(ctx context.Context, d *db.DB, age time.Duration) error {
	older := f.backups(automatic)
	if len(older) > 0 && time.Since(timeOf(older[0])).Abs() < age {
		return nil
	}
	if err := os.MkdirAll(f.backupDir(), 0o700); err != nil {
		return err
	}
	part, err := os.CreateTemp(f.backupDir(), "*.part")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(part.Name()) }() // it has gone if all went well
	if err := errors.Join(d.CopyTo(ctx, part.Name()), part.Sync(), part.Close()); err != nil {
		return err
	}
	if err := os.Rename(part.Name(), filepath.Join(f.backupDir(), time.Now().UTC().Format(nameLayout)+automatic)); err != nil {
		return err
	}
	for _, old := range older[min(len(older), keptBackups-1):] {
		_ = os.Remove(old) // another copy of the game may have got there first
	}
	return nil
}

func (f *Folder) offerBackup(ctx context.Context) error {
	for _, backup := range slices.Concat(f.backups(automatic), f.backups(answered)) {
		if d, err := db.OpenFile(ctx, backup); err == nil && errors.Join(d.Check(ctx), d.Close()) == nil {
			return rename(backup, offered)
		}
	}
	return nil
}

// Offer returns when the backup on offer was made, or the zero time if there is none. An offer stands until it is answered.
func (f *Folder) Offer() time.Time {
	if offers := f.backups(offered); len(offers) > 0 {
		return timeOf(offers[0])
	}
	return time.Time{}
}

// Restore merges what is on offer into the database.
func (f *Folder) Restore(ctx context.Context, into *db.DB) error {
	for _, path := range slices.Backward(f.backups(offered)) {
		backup, err := db.OpenFile(ctx, path)
		if err == nil {
			err = errors.Join(into.Restore(ctx, backup), backup.Close())
		}
		if err != nil {
			return err
		}
	}
	return f.Decline()
}

// Decline ends the offer. The file stays.
func (f *Folder) Decline() (err error) {
	for _, backup := range f.backups(offered) {
		err = errors.Join(err, rename(backup, answered))
	}
	return err
}
