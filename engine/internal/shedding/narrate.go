package shedding

import (
	"fmt"

	"github.com/parlor-games/parlor/engine"
)

// Narrate words the events that a [Table] gives.
func Narrate(e engine.Event) string {
	cards := fmt.Sprint(e.Count, " cards")
	if e.Count == 1 {
		cards = "a card"
	}
	switch e.Type {
	case "play":
		return "played " + e.Value
	case "last_card":
		return "went down to one card"
	case "draw":
		return "drew " + cards
	case "penalty":
		return "had to draw " + cards
	case "shuffle":
		return "shuffled the discards into the stock"
	case "pass":
		return "passed"
	case "return":
		return "put " + cards + " under the stock"
	}
	return ""
}
