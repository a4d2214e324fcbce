package history

import (
	"context"
	"errors"

	"github.com/parlor-games/parlor/internal/store"
)

// Erase takes a table that its only user removed out of their list. Their
// totals keep counting it. It can be run again after a failure.
func Erase(ctx context.Context, s store.Store, id string) error {
	return store.Retry(ctx, func() error {
		stored, revision, err := store.Load[storedTable](ctx, s, tableKey(id), format)
		if errors.Is(err, store.ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		changes := []store.Change{store.Delete(tableKey(id), revision)}
		for _, user := range stored.table().Users() {
			if changes, err = alsoDelete(ctx, s, changes, stored.line().key(user, true)); err != nil {
				return err
			}
		}
		return s.Write(ctx, changes...)
	})
}

// alsoDelete adds an item's deletion to a write, unless the item is gone.
func alsoDelete(ctx context.Context, s store.Store, changes []store.Change, key store.Key) ([]store.Change, error) {
	item, err := s.Get(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		return changes, nil
	}
	return append(changes, store.Delete(key, item.Revision)), err
}

// Forget deletes a removed user's lists, totals and solo tables. A table
// shared with others stays for them. It can be run again after a failure.
func Forget(ctx context.Context, s store.Store, user string) error {
	itsTable := func(item store.Item) ([]store.Change, error) {
		l, err := store.Decode[line](item, format)
		if err != nil {
			return nil, err
		}
		return alsoDelete(ctx, s, nil, tableKey(l.Table))
	}
	solo := store.Query{Partition: linesOf(user, true), Limit: store.MaxChanges / 2}
	if err := store.DeleteAll(ctx, s, solo, itsTable); err != nil {
		return err
	}
	for _, partition := range []string{linesOf(user, false), totalsOf(user), localWinsOf(user)} {
		if err := store.DeleteAll(ctx, s, store.Query{Partition: partition, Limit: store.MaxChanges}, nil); err != nil {
			return err
		}
	}
	return nil
}
