package db

import (
	"context"
	"database/sql"
	"errors"

	"threeroads/internal/board"
	"threeroads/internal/sim"
)

// Verdict is what came of playing a stored run again.
type Verdict struct {
	Standing board.Standing
	Why      error // it was refused
}

// Verify plays a run again and records its standing. A run of other rules cannot be played, and keeps the one it has.
func (d *DB) Verify(ctx context.Context, run Run) (Verdict, error) {
	if run.Rules != sim.RulesVersion {
		return Verdict{Standing: run.Standing}, nil
	}
	r, err := d.Replay(ctx, run.ID)
	verdict := Verdict{board.Refused, err}
	if err == nil {
		verdict.Standing, verdict.Why = board.Judge(run.Entry, r)
	} else if _, ok := errors.AsType[unsound](err); !ok && !errors.Is(err, sql.ErrNoRows) {
		return Verdict{}, err
	}
	// A board stays readable after a release has changed its level.
	if verdict.Standing == board.Unranked && run.Standing == board.Ranked {
		verdict.Standing = board.Ranked
	}
	if verdict.Standing == run.Standing {
		return verdict, nil
	}
	return verdict, d.Write(ctx, func(t *Tx) error {
		if err := t.exec(`UPDATE runs SET standing = $2 WHERE id = $1`, run.ID, string(verdict.Standing)); err != nil {
			return err
		}
		return t.reckonBest(run)
	})
}

// VerifyNew gives a standing to each run that has none, newest first, and tells progress how many are left.
func (d *DB) VerifyNew(ctx context.Context, progress func(left int)) error {
	runs, err := all(ctx, d.pool, (*Run).columns, selectRuns+`WHERE r.standing = 'unchecked' AND b.rules = $1 ORDER BY r.played DESC`, sim.RulesVersion)
	for i := 0; err == nil && i < len(runs); i++ {
		_, err = d.Verify(ctx, runs[i])
		progress(len(runs) - 1 - i)
	}
	return err
}
