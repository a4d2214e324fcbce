package table

import (
	"context"

	"github.com/parlor-games/parlor/internal/clock"
	"github.com/parlor-games/parlor/internal/history"
	"github.com/parlor-games/parlor/internal/store"
)

// remove hides a table. It stays due until Advance has settled and purged it.
func (t *table) remove(now clock.Time) {
	if !t.over() {
		t.cancel(now)
	}
	t.dirty, t.Removed = !t.Removed, true
}

// purge deletes all of a removed table. Its own item goes last, so that a
// crash leaves it due.
func (s *Service) purge(ctx context.Context, t *table) error {
	if t.Status == Ended {
		if err := history.Erase(ctx, s.Store, t.id); err != nil {
			return err
		}
	}
	for _, prefix := range []string{pagePrefix, spectatorPrefix, tableSort} {
		q := itemsOf(t.id, prefix)
		q.Limit = store.MaxChanges
		if err := store.DeleteAll(ctx, s.Store, q, nil); err != nil {
			return err
		}
	}
	return nil
}
