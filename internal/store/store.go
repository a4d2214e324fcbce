// Package store is the database as the use cases see it: items under a
// two-part key, read one at a time or by range, and written all or nothing on
// condition of their revisions. Package storetest holds every adapter to it.
package store

import (
	"context"
	"errors"
	"iter"
)

// Store is the database.
type Store interface {
	// Get reads the latest version of an item, or returns [ErrNotFound].
	Get(ctx context.Context, key Key) (Item, error)
	// Query reads one page of a partition, in order of sort key.
	Query(ctx context.Context, q Query) (Page, error)
	// Write makes every change or none. It returns [ErrConflict] if a
	// revision was not the one expected. Whatever the error, that one too,
	// the write may have landed: read again to find out.
	Write(ctx context.Context, changes ...Change) error
}

// Scanner is a store that can be read whole. Only the operator's commands
// take one: no request may scan.
type Scanner interface {
	Store
	// Scan yields every item, in no order. On DynamoDB it is no snapshot.
	Scan(ctx context.Context) iter.Seq2[Item, error]
}

// The errors that callers act on.
var (
	ErrNotFound = errors.New("no such item")
	ErrConflict = errors.New("the item has changed")
)

// Key is an item's place in the store, or in an index. Sort keys are ordered
// by their bytes.
type Key struct{ Partition, Sort string }

// Index is one of the ways to find an item other than by its key. An index
// holds keys only and may lag, so it finds candidates and never decides: read
// the item.
type Index int

// The indexes. Primary is the store's own order, which is never behind.
const (
	Primary  Index = iota
	Due            // work that is owed, by minute: see package due
	Listing        // lists in an order of their own, such as the lobby or a leaderboard
	Timeline       // what happened, by time
)

// Item is what is stored under a key.
type Item struct {
	Key Key
	// Due, Listing and Timeline place the item in those indexes, unless zero.
	// No two items may have the same key in an index, so end it with an id.
	Due, Listing, Timeline Key
	// Revision counts the item's writes. It is 0 for one that is not stored.
	Revision int64
	// Format is the version of Body's layout.
	Format int
	// Body is CBOR. Nobody changes one that was written or read, so a store may share it.
	Body []byte
}

// KeyIn returns the item's key in an index.
func (i Item) KeyIn(index Index) Key {
	return [...]Key{Primary: i.Key, Due: i.Due, Listing: i.Listing, Timeline: i.Timeline}[index]
}

// Query selects a range of one partition.
type Query struct {
	Index     Index
	Partition string
	// From and To bound the sort keys, inclusively, unless empty.
	From, To string
	// After, unless empty, resumes past that sort key: give [Page.Next].
	After      string
	Descending bool
	// Limit is the most items wanted, from 1 to [MaxPage].
	Limit int
}

// WithPrefix bounds the query to the sort keys that start with prefix.
func (q Query) WithPrefix(prefix string) Query {
	q.From, q.To = prefix, prefix+"\U0010FFFF"
	return q
}

// Page is a query's answer.
type Page struct {
	// Items has Limit items unless the range ran out. From an index other
	// than Primary they hold only Key and their key in that index.
	Items []Item
	// Next is the last item's sort key, and empty if no item follows it.
	Next string
}

// Op is what a change does.
type Op int

// The operations.
const (
	OpPut Op = iota
	OpDelete
	OpCheck
)

// Change is one part of a write. It holds only if the stored revision is
// Item.Revision, where 0 means that there is no such item.
type Change struct {
	Op   Op
	Item Item
}

// Put stores item as its next revision: it creates one whose Revision is 0.
func Put(item Item) Change { return Change{Op: OpPut, Item: item} }

// Delete removes an item that is at revision.
func Delete(key Key, revision int64) Change {
	return Change{Op: OpDelete, Item: Item{Key: key, Revision: revision}}
}

// Check changes nothing, but fails the write unless the item is at revision.
func Check(key Key, revision int64) Change {
	return Change{Op: OpCheck, Item: Item{Key: key, Revision: revision}}
}
