package p12100

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	players, wrong := setter.WrongPlayers(5), map[string]any{}
	for name, solve := range players {
		wrong[name] = setter.WrongWithin(3, solve)
	}
	wrong["one merge a line"] = setter.WrongWithin(4, players["one merge a line"]) // it takes a line of four
	return wrong
}
