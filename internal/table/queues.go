package table

import (
	"runtime"
	"time"

	"github.com/parlor-games/parlor/internal/share"
)

// Costly work leaves a processor free, so that a person's move does not wait
// behind it. Bots have a queue of their own, since a game waits for them.
var (
	experts = newQueue()
	studies = newQueue() // hints, records and replays
)

func newQueue() *share.Queue { return share.NewQueue(max(1, runtime.GOMAXPROCS(0)-1), 10*time.Second) }
