package table

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/engine"
	"github.com/parlor-games/parlor/internal/account"
	"github.com/parlor-games/parlor/internal/fault"
	"github.com/parlor-games/parlor/internal/names"
)

const (
	minSeconds, maxSeconds = 2, 7 * 24 * 60 * 60
	maxNonceBytes          = 256
	maxNameLength          = 32
)

// Request describes a new table.
type Request struct {
	// A misspelt "private" or "request_id" must not pass in silence.
	_ struct{} `additionalProperties:"false"`

	Game        string          `json:"game" example:"bisca"`
	Options     json.RawMessage `json:"options,omitempty" doc:"An object: the game's schema says what it takes."`
	Seats       []SeatRequest   `json:"seats"`
	Ranked      bool            `json:"ranked,omitempty" doc:"Counts for the leaderboards, and may cost coins."`
	Match       bool            `json:"match,omitempty" doc:"Several rounds, to the game's target."`
	Stake       int             `json:"stake,omitempty" doc:"The coins that each puts on a ranked match. The least allowed, if left out."`
	MoveSeconds *int            `json:"move_seconds,omitempty" doc:"From 2 to 604,800."`
	Private     bool            `json:"private,omitempty" doc:"Unlisted: its link is the invitation."`
	Nonce       string          `json:"nonce,omitempty" doc:"Your part of the randomness: any text up to 256 bytes."`
	RequestID   string          `json:"request_id,omitempty" doc:"The same one gives the same table, so that a retry is safe."`
}

// SeatRequest describes a seat of a new table.
type SeatRequest struct {
	Kind  Kind         `json:"kind" enum:"me,open,bot,local"`
	Level engine.Level `json:"level,omitempty" enum:"easy,classic,expert" doc:"A bot's. Classic, if left out."`
	Name  string       `json:"name,omitempty" doc:"A local seat's, which you play on the same device."`
}

func invalid(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }

// plan checks a request and lays out its table. The host's seats await them.
func (s *Service) plan(host string, r Request) (*table, error) {
	game, err := s.Games.Find(r.Game)
	if err != nil {
		return nil, err
	}
	config, err := game.Configure(r.Options, len(r.Seats))
	if err != nil {
		return nil, fault.From(fault.Invalid, err)
	}
	t := &table{
		Game: game.Info().ID, Version: game.Info().Version, Options: config.Options(),
		Ranked: r.Ranked, Match: r.Match, Private: r.Private, config: config,
	}
	if t.Seats, err = planSeats(game, host, r.Seats); err != nil {
		return nil, err
	}
	if r.MoveSeconds != nil {
		if t.Seconds = *r.MoveSeconds; t.Seconds < minSeconds || t.Seconds > maxSeconds {
			return nil, invalid("The clock (move_seconds) is from %d to %d seconds, not %d", minSeconds, maxSeconds, t.Seconds)
		}
	}
	if r.Match && config.Terms().MatchTarget == 0 {
		return nil, invalid("%s for %d is played in single rounds, not matches", game.Info().Name, len(r.Seats))
	}
	if err := t.checkRanked(); err != nil {
		return nil, err
	}
	t.Stake, err = t.price(r.Stake)
	return t, err
}

func planSeats(game *engine.Game, host string, requests []SeatRequest) ([]seat, error) {
	seats := make([]seat, len(requests))
	for i, r := range requests {
		var err error
		switch r.Kind {
		case Me:
			if slices.ContainsFunc(seats, func(s seat) bool { return s.Kind == Player }) {
				return nil, invalid(`Only one seat can be "me". Make the others "local"`)
			}
			seats[i] = seat{Kind: Player, User: host, Awaited: true}
		case Local:
			seats[i] = seat{Kind: Local, User: host, Awaited: true}
			seats[i].Name, err = localName(r.Name, seats[:i])
		case Bot:
			seats[i], err = botSeat(game, r.Level)
		case Vacant:
			seats[i] = seat{Kind: Vacant}
		default:
			err = invalid("A seat is me, open, bot or local, not %.40q", r.Kind)
		}
		if err != nil {
			return nil, err
		}
	}
	if !slices.ContainsFunc(seats, func(s seat) bool { return s.Awaited }) {
		return nil, invalid(`You need a seat at your own table: make one "me" or "local"`)
	}
	return seats, nil
}

// localName refuses a name twice at one table, where wins go by name.
func localName(typed string, others []seat) (string, error) {
	name, err := names.Clean("name", typed, maxNameLength)
	if err != nil {
		return "", err
	}
	if slices.ContainsFunc(others, func(s seat) bool { return s.Kind == Local && names.Fold(s.Name) == names.Fold(name) }) {
		return "", invalid("Two players are called %s. Give each a name of their own", name)
	}
	return name, nil
}

// ChooseBot returns a bot's level and name. If no level is asked for, it is
// the classic one, or the weakest of a game that has none.
func ChooseBot(game *engine.Game, asked engine.Level) (level engine.Level, name string, err error) {
	levels := game.Levels()
	level = cmp.Or(asked, levels[max(0, slices.Index(levels, engine.Classic))])
	if !slices.Contains(levels, level) {
		return "", "", invalid("%s has no %.40q bot, only %v", game.Info().Name, level, levels)
	}
	return level, strings.ToUpper(string(level[:1])) + string(level[1:]), nil
}

func botSeat(game *engine.Game, asked engine.Level) (seat, error) {
	level, name, err := ChooseBot(game, asked)
	return seat{Kind: Bot, Level: level, Name: name}, err
}

func (t *table) checkRanked() error {
	terms := t.config.Terms()
	switch {
	case !t.Ranked:
		return nil
	case terms.FriendlyOnly != "":
		return invalid("This table cannot be ranked: %s", terms.FriendlyOnly)
	case slices.ContainsFunc(t.Seats, func(s seat) bool { return s.Kind == Bot || s.Kind == Local }):
		return invalid("A ranked table seats only registered players: no bots or local seats")
	case terms.Stakes != nil && terms.Stakes.FixedClock && t.moveTime() != t.info().Clock:
		return invalid("Ranked %s is played with %.0f seconds a move", t.info().Name, t.info().Clock.Seconds())
	}
	return nil
}

// price returns what a seat costs, given the stake that the host named.
func (t *table) price(stake int) (int, error) {
	stakes := t.config.Terms().Stakes
	paid := t.Ranked && stakes != nil
	switch {
	case paid && t.Match:
		if stake = cmp.Or(stake, stakes.MinStake); stake < stakes.MinStake || stake > stakes.MaxStake {
			return 0, invalid("The stake is from %d to %d coins, not %d", stakes.MinStake, stakes.MaxStake, stake)
		}
		return stake, nil
	case stake != 0:
		return 0, invalid("Only a ranked match of a game that is played for coins has a stake")
	case paid:
		return stakes.Fee, nil
	}
	return 0, nil
}

// admits refuses a guest where the table is for registered players.
func (t *table) admits(user account.User) error {
	others := slices.ContainsFunc(t.Seats, func(s seat) bool { return s.Kind != Bot && s.User != user.ID })
	switch {
	case user.Role != account.Guest:
		return nil
	case t.Ranked:
		return fault.New(fault.Forbidden, "Register to play at ranked tables")
	case t.info().MembersOnly && others:
		return fault.New(fault.Forbidden, "Register to play %s with other people. Guests play it against bots", t.info().Name)
	}
	return nil
}
