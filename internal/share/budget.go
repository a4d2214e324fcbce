package share

import (
	"context"
	"runtime"
	"sync"
	"time"
)

// parts is how many shares the processors come to.
const parts = 10

// budget is processor time that is earned steadily, and paid for after use.
type budget struct {
	savings time.Duration
	// front is held by whoever waits for the debt to be paid, and then runs.
	front chan struct{}

	mu sync.Mutex
	// full is when all that was spent will have been earned again.
	full time.Time
}

func newBudget(savings time.Duration) *budget {
	return &budget{savings: savings, front: make(chan struct{}, 1)}
}

// spend leaves a debt that takes no longer than longest to pay.
func (b *budget) spend(used, longest time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	b.full = now.Add(min(max(b.full.Sub(now), 0)+used*parts/processors(), b.savings+longest))
}

// processors is read once, since reading it takes the scheduler's lock.
var processors = sync.OnceValue(func() time.Duration { return time.Duration(runtime.GOMAXPROCS(0)) })

// missing is how long the budget will take to fill.
func (b *budget) missing() time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	return max(time.Until(b.full), 0)
}

// low turns true long before there is debt, so that savings are spent on one
// processor, and a crowd of calls cannot all start as a debt is paid.
func (b *budget) low() bool { return b.missing() > b.savings/8 }

// enter waits for those who came before, and then for any debt to be paid.
// Unless it fails, leave must follow.
func (b *budget) enter(ctx context.Context) error {
	select {
	case b.front <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	if debt := b.missing() - b.savings; debt > 0 {
		select {
		case <-time.After(debt):
		case <-ctx.Done():
			b.leave()
			return ctx.Err()
		}
	}
	return nil
}

func (b *budget) leave() { <-b.front }
