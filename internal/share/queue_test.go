package share

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor-games/parlor/internal/fault"
)

func TestWorkTakesTurnsAndIsRefusedAfterTenSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue(1, 10*time.Second)
		errs := make(chan error, 6)
		var group sync.WaitGroup
		for range cap(errs) {
			group.Go(func() {
				_, err := InTurn(t.Context(), q, func() (time.Time, error) { return <-time.After(3 * time.Second), nil })
				errs <- err
			})
		}
		group.Wait()
		for i := range cap(errs) {
			// Three finish in nine seconds, and the last two give up while the fourth runs.
			if err := <-errs; fault.Is(err, fault.Unavailable) != (i == 3 || i == 4) {
				t.Errorf("answer %d is %v", i, err)
			}
		}
	})
}

// ask puts work in a queue for a caller, and returns how long it waited.
func ask(t *testing.T, s *Share, q *Queue, working time.Duration) time.Duration {
	call, _ := s.Begin(t.Context(), Messages)
	defer call.End()
	asked := time.Now()
	waited, err := InTurn(call.In(t.Context()), q, func() (time.Duration, error) {
		defer func() { <-time.After(working) }()
		return time.Since(asked), nil
	})
	if err != nil {
		t.Error(err)
	}
	return waited
}

func TestACallerWhoAsksForMuchKeepsAnotherWaitingForOneTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, greedy, began := NewQueue(1, time.Hour), New(), time.Now()
		var flood sync.WaitGroup
		for range 100 {
			flood.Go(func() { ask(t, greedy, q, 100*time.Millisecond) })
		}
		synctest.Wait()
		if waited := ask(t, New(), q, 0); waited != 100*time.Millisecond {
			t.Errorf("another caller waited %v", waited)
		}
		<-time.After(20 * time.Second)
		if held := run(t, greedy, 0, 0) + ask(t, greedy, NewQueue(1, time.Hour), 0); held > 0 {
			t.Errorf("the greedy caller's other work waited %v", held)
		}
		flood.Wait()
		// Ten seconds of work take fifty to earn, of which ten were saved.
		if took := time.Since(began).Round(time.Second); took != 40*time.Second {
			t.Errorf("the flood took %v", took)
		}
	})
}
