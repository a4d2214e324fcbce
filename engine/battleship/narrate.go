package battleship

import "github.com/parlor-games/parlor/engine"

func narrate(e engine.Event) string {
	switch e.Type {
	case "ready":
		return "finished placing ships"
	case "miss":
		return "missed at " + e.Value
	case "hit":
		return "hit a ship at " + e.Value
	case "sunk":
		return "sank the " + e.Value
	}
	return ""
}
