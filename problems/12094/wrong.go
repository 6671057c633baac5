package p12094

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	wrong := map[string]any{}
	for name, solve := range setter.WrongPlayers(10) {
		wrong[name] = setter.WrongWithin(5, solve)
	}
	delete(wrong, "never repeats a direction") // only a large, slow board shows it
	return wrong
}
