package table

import (
	"context"
	"fmt"

	"github.com/parlor-games/parlor/engine"
	"github.com/parlor-games/parlor/internal/clock"
)

// Act is one request's hold on a table of a namespace. All that is done
// through it is saved in one write.
type Act struct {
	namespace *Namespace
	table     *table
	now       clock.Time
	first     *entry
}

// Scene returns the table as the act has left it so far.
func (a *Act) Scene() Scene { return a.namespace.scene(a.table) }

// Move makes a move, or the forfeit [engine.Resign].
func (a *Act) Move(seat engine.Seat, move string) error {
	t := a.table
	err := t.mustBe(Playing)
	if err == nil && move == engine.Resign {
		err = t.forfeit([]engine.Seat{seat}, move, a.now)
	} else if err == nil {
		err = t.play(seat, move, a.now)
	}
	if err == nil && a.first == nil {
		a.first = new(t.Tail.added)
	}
	return err
}

// Cancel ends the table with no winner, unless it is over.
func (a *Act) Cancel() {
	if !a.table.over() {
		a.table.cancel(a.now)
	}
}

// Act runs do on a table, and returns the table once the bots have answered.
// If do fails, nothing is saved. After a lost race it runs again, but never
// once its moves have landed, so its caller needs no turn to send.
func (n *Namespace) Act(ctx context.Context, id string, do func(*Act) error) (Scene, error) {
	if _, err := n.Get(ctx, id); err != nil {
		return Scene{}, err
	}
	var (
		s     = n.service()
		act   Act
		place int // where the last try put its first move in the log
	)
	t, err := s.change(ctx, Caller{}, n.prefix()+id, func(t *table, now clock.Time) error {
		if t.Removed {
			return errNoTable
		}
		if act.first != nil && place < t.logged() {
			if found, err := s.entryAt(ctx, t, place); err != nil || found == *act.first {
				return err
			}
		}
		act, place = Act{namespace: n, table: t, now: now}, t.logged()
		return do(&act)
	})
	if err != nil {
		return Scene{}, err
	}
	return n.scene(s.catchUp(ctx, t)), nil
}

func (s *Service) entryAt(ctx context.Context, t *table, place int) (entry, error) {
	log, err := s.readLog(ctx, t)
	if err != nil {
		return entry{}, err
	}
	return log[place], nil
}

// Played is a move that was made, with the round on either side of it.
type Played struct {
	engine.Step
	Seat          engine.Seat
	Before, After engine.Round
}

// Moves replays a table as far as it has gone. It leaves out a forfeit.
func (n *Namespace) Moves(ctx context.Context, id string) (Scene, []Played, error) {
	s := n.service()
	t, err := s.load(ctx, n.prefix()+id)
	if err != nil {
		return Scene{}, nil, err
	}
	t = s.catchUp(ctx, t)
	log, err := s.readLog(ctx, t)
	if err != nil {
		return Scene{}, nil, err
	}
	match, err := t.config.Start(t.setup())
	if err != nil {
		return Scene{}, nil, err
	}
	var moves []Played
	for _, e := range log {
		move := Played{Seat: e.Seat, Before: match.Round()}
		if e.Move == engine.Resign {
			if _, err = match.Forfeit(e.Seat, e.Move); err == nil {
				continue
			}
		} else {
			move.Step, err = match.Play(e.Seat, e.Move)
		}
		if err != nil {
			return Scene{}, nil, fmt.Errorf("replaying table %s: %w", t.id, err)
		}
		move.After = match.Round()
		moves = append(moves, move)
	}
	return n.scene(t), moves, nil
}
