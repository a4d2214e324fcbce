package minesweeper

import (
	"fmt"

	"github.com/parlor-games/parlor/engine"
)

func narrate(e engine.Event) string {
	switch Action(e.Type) {
	case Open:
		if e.Count > 1 {
			return fmt.Sprintf("opened %d cells from %s", e.Count, e.Value)
		}
		return "opened " + e.Value
	case Chord:
		return "opened the cells around " + e.Value
	case Flag:
		return "flagged " + e.Value
	case Question:
		return "put a question mark on " + e.Value
	case Clear:
		return "took the mark off " + e.Value
	case "explode":
		return "set off a mine at " + e.Value
	}
	return ""
}
