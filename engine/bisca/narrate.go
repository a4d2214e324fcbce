package bisca

import (
	"fmt"

	"github.com/parlor-games/parlor/engine"
)

func narrate(e engine.Event) string {
	switch {
	case e.Type == "play":
		return "played " + e.Value
	case e.Type == "trick":
		return fmt.Sprintf("took the trick for %d points", e.Count)
	case e.Type == "draw" && e.Value != "":
		return "drew the face-up " + e.Value
	case e.Type == "draw":
		return "drew a card"
	}
	return ""
}
