package db

import (
	"context"
	"slices"
)

// lister reads the same rows from either side of a transfer.
type lister[T any] func(*DB) ([]T, error)

func query[T any](ctx context.Context, columns func(*T) []any, text string) lister[T] {
	return func(d *DB) ([]T, error) { return all(ctx, d.pool, columns, text) }
}

// lacking lists the rows that a transfer's destination does not have, or has otherwise.
func lacking[T comparable](x transfer, list lister[T]) ([]T, error) {
	offered, err := list(x.from)
	if err != nil {
		return nil, err
	}
	held, err := list(x.to)
	return missing(offered, held), err
}

// copyRows copies a small table in one transaction. The rows must be listed in
// order of key, or two machines could each wait for a row that the other holds.
func copyRows[T comparable](x transfer, list lister[T], put func(*Tx, T) error) error {
	rows, err := lacking(x, list)
	if err != nil || len(rows) == 0 {
		return err
	}
	return x.to.Write(x.ctx, func(t *Tx) error { return each(rows, func(row T) error { return put(t, row) }) })
}

// missing returns those of the rows that are not among the others.
func missing[T comparable](rows, others []T) []T {
	held := make(map[T]bool, len(others))
	for _, row := range others {
		held[row] = true
	}
	return slices.DeleteFunc(slices.Clone(rows), func(row T) bool { return held[row] })
}

// each stops at the first error.
func each[T any](rows []T, do func(T) error) error {
	for _, row := range rows {
		if err := do(row); err != nil {
			return err
		}
	}
	return nil
}
