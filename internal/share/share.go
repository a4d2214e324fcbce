// Package share keeps one caller from taking the processors that the others'
// games need. A server times each caller's calls, less what they spend waiting,
// and holds back one that has had more than its share. A Lambda has one call at
// a time and gives out no shares, so there only a [Queue]'s places count.
package share

import (
	"context"
	"sync"
	"time"
)

const (
	// callSavings is how long an idle caller saves up its share for.
	callSavings = 2 * time.Second
	// longestStretch is the most that running without a pause is charged, so
	// that one long report holds nobody back.
	longestStretch = 200 * time.Millisecond
	// longestDebt forgives the rest. Calls that overlap are each charged for
	// the others' time too, so an honest burst can look like minutes of work.
	longestDebt = time.Second
)

// Lane is a kind of call.
type Lane int

// The lanes.
const (
	Requests Lane = iota
	Messages
)

// Share is what one caller has used. Each lane and each queue is counted apart,
// so that a move by socket never waits behind pages of reports, or hints.
type Share struct {
	lanes [2]*budget

	mu     sync.Mutex
	queued map[*Queue]*budget
}

// New returns an unused share.
func New() *Share {
	return &Share{lanes: [...]*budget{newBudget(callSavings), newBudget(callSavings)}, queued: map[*Queue]*budget{}}
}

// Call is a request or a message that is being timed. A nil one is not.
type Call struct {
	// OnQueue, unless nil, is called whenever the call joins a [Queue].
	OnQueue func()

	share *Share
	lane  *budget

	mu    sync.Mutex
	since time.Time
	waits int
	// ahead says that the caller's other calls are waiting behind this one.
	ahead bool
}

// Begin starts a call, which must end. The calls of a caller that is running
// low start one after another, as fast as it earns them, unless ctx ends first.
func (s *Share) Begin(ctx context.Context, lane Lane) (*Call, error) {
	c := &Call{share: s, lane: s.lanes[lane]}
	if c.ahead = c.lane.low(); c.ahead {
		if err := c.lane.enter(ctx); err != nil {
			return nil, err
		}
	}
	c.since = time.Now()
	return c, nil
}

type callKey struct{}

// In returns the context to run the call in.
func (c *Call) In(ctx context.Context) context.Context {
	if c == nil {
		return ctx
	}
	return context.WithValue(ctx, callKey{}, c)
}

func callOf(ctx context.Context) *Call {
	c, _ := ctx.Value(callKey{}).(*Call)
	return c
}

// End stops the timing for good.
func (c *Call) End() {
	if c != nil {
		c.pause()
	}
}

// Waiting stops the timing until done is called. Whatever waits for a disk, a
// network or a clock says so, or its caller would pay for the wait.
func Waiting(ctx context.Context) (done func()) {
	c := callOf(ctx)
	if c == nil {
		return func() {}
	}
	c.pause()
	return c.resume
}

func (c *Call) pause() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.waits++; c.waits == 1 {
		c.lane.spend(min(time.Since(c.since), longestStretch), longestDebt)
	}
	if c.ahead {
		c.ahead = false
		c.lane.leave()
	}
}

func (c *Call) resume() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waits, c.since = c.waits-1, time.Now()
}
