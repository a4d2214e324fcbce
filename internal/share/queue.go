package share

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/parlor-games/parlor/internal/fault"
)

const (
	// queueSavings lets a whole classroom sign in, or start against bots, at once.
	queueSavings     = 10 * time.Second
	longestQueueDebt = time.Minute
)

var errBusy = fault.New(fault.Unavailable, "The server is busy. Try again in a moment")

// Queue is for work that keeps a processor for milliseconds or more. A caller
// has one place in it at a time, so callers take turns however much each asks.
type Queue struct {
	places   *semaphore.Weighted
	patience time.Duration
}

// NewQueue returns a queue that runs so many at once, and refuses work that
// has waited for longer than patience.
func NewQueue(atOnce int, patience time.Duration) *Queue {
	return &Queue{places: semaphore.NewWeighted(int64(atOnce)), patience: patience}
}

// InTurn runs work once the queue has room for it, and its caller a share.
func InTurn[T any](ctx context.Context, q *Queue, work func() (T, error)) (none T, _ error) {
	defer Waiting(ctx)()
	ctx, cancel := context.WithTimeout(ctx, q.patience)
	defer cancel()
	call := callOf(ctx)
	if call != nil && call.OnQueue != nil {
		call.OnQueue()
	}
	own := q.budgetOf(call)
	if own.enter(ctx) != nil {
		return none, errBusy
	}
	defer own.leave()
	if q.places.Acquire(ctx, 1) != nil {
		return none, errBusy
	}
	defer q.places.Release(1)
	defer func(began time.Time) { own.spend(time.Since(began), longestQueueDebt) }(time.Now())
	return work()
}

// budgetOf gives work that no caller asked for, such as a sweep's, a budget of its own.
func (q *Queue) budgetOf(c *Call) *budget {
	if c == nil {
		return newBudget(queueSavings)
	}
	s := c.share
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.queued[q] == nil {
		s.queued[q] = newBudget(queueSavings)
	}
	return s.queued[q]
}
