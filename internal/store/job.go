package store

import (
	"context"
	"time"
)

// job is work that a goroutine does whenever it is woken, and every so often.
type job struct {
	woken   chan struct{}
	awaited chan chan struct{}
	ended   chan struct{}
	ctx     context.Context
	cancel  context.CancelFunc
}

func newJob() *job {
	j := &job{woken: make(chan struct{}, 1), awaited: make(chan chan struct{}), ended: make(chan struct{})}
	j.ctx, j.cancel = context.WithCancel(context.Background())
	return j
}

func (j *job) run(every time.Duration, work func(context.Context)) {
	defer close(j.ended)
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	for {
		select {
		case <-j.ctx.Done():
			return
		case done := <-j.awaited:
			select {
			case <-j.woken: // this round serves for it
			default:
			}
			work(j.ctx)
			close(done)
		case <-j.woken:
			work(j.ctx)
		case <-ticker.C:
			work(j.ctx)
		}
	}
}

// wake never waits.
func (j *job) wake() {
	select {
	case j.woken <- struct{}{}:
	default:
	}
}

// await has the work done from beginning to end, and waits for that or for ctx.
func (j *job) await(ctx context.Context) {
	done := make(chan struct{})
	select {
	case j.awaited <- done:
	case <-ctx.Done():
	}
	select {
	case <-done:
	case <-ctx.Done():
	}
}

// stop cancels the work, and waits for it to end or for ctx.
func (j *job) stop(ctx context.Context) {
	j.cancel()
	select {
	case <-j.ended:
	case <-ctx.Done():
	}
}
