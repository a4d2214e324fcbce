package share

import (
	"context"
	"os"
	"runtime"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestMain(m *testing.M) {
	runtime.GOMAXPROCS(2) // so a share is a fifth of a processor
	os.Exit(m.Run())
}

// run is a call that works, and then waits, on the fake clock. It returns how long it was held back.
func run(t *testing.T, s *Share, working, waiting time.Duration) time.Duration {
	asked := time.Now()
	call, err := s.Begin(t.Context(), Messages)
	if err != nil {
		t.Error(err)
	}
	defer call.End()
	held := time.Since(asked)
	<-time.After(working)
	defer Waiting(call.In(t.Context()))()
	<-time.After(waiting)
	return held
}

func TestAFloodGetsATenthOfTheProcessorsHoweverManyCallsItMakesAtOnce(t *testing.T) {
	for _, atOnce := range []int{1, 16, 100} {
		synctest.Test(t, func(t *testing.T) {
			s, began := New(), time.Now()
			var flood sync.WaitGroup
			for range atOnce {
				flood.Go(func() {
					for range 1600 / atOnce {
						run(t, s, 5*time.Millisecond, time.Millisecond)
					}
				})
			}
			flood.Wait()
			// Eight seconds of work take forty to earn, of which two were saved.
			if took := time.Since(began).Round(time.Second); took != 38*time.Second {
				t.Errorf("%d at once took %v", atOnce, took)
			}
		})
	}
}

func TestACrowdThatMostlyWaitsIsNeverHeldBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New()
		var school sync.WaitGroup
		for range 500 {
			school.Go(func() {
				for range 20 {
					if held := run(t, s, 200*time.Microsecond, time.Second); held > 0 {
						t.Errorf("a call was held for %v", held)
					}
				}
			})
		}
		school.Wait()
	})
}

func TestOneLongCallLocksNobodyOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New()
		run(t, s, time.Hour, 0)
		if held := run(t, s, 0, 0); held > 0 {
			t.Errorf("the next was held for %v", held)
		}
	})
}

func TestAStallWithManyCallsUnderWayHoldsTheNextForASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New()
		var burst sync.WaitGroup
		for range 100 {
			burst.Go(func() { run(t, s, 200*time.Millisecond, 0) })
		}
		burst.Wait()
		if held := run(t, s, 0, 0); held != time.Second {
			t.Errorf("the next was held for %v", held)
		}
	})
}

func TestWorkAfterAWaitCountsAndWorkAfterTheEndDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New()
		call, _ := s.Begin(t.Context(), Messages)
		ctx := call.In(t.Context())
		outer, inner := Waiting(ctx), Waiting(ctx)
		inner()
		<-time.After(time.Second)
		outer()
		<-time.After(100 * time.Millisecond)
		call.End()
		<-time.After(100 * time.Millisecond)
		Waiting(ctx)()
		if missing := s.lanes[Messages].missing(); missing != 400*time.Millisecond {
			t.Errorf("the share is %v short", missing)
		}
	})
}

func TestACallThatGivesUpLeavesItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New()
		s.lanes[Messages].spend(time.Second, time.Hour)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := s.Begin(ctx, Messages); err == nil {
			t.Error("a call began in debt")
		}
		if held := run(t, s, 0, 0); held != 2*time.Second {
			t.Errorf("the next was held for %v", held)
		}
	})
}
