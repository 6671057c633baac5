package setter

import (
	"fmt"
	"slices"
)

func badSlides() map[string]func([]int) []int {
	return map[string]func([]int) []int{
		"a new tile merges with the next": func(line []int) []int {
			var out []int
			for _, tile := range withoutGaps(line) {
				if len(out) > 0 && out[len(out)-1] == tile {
					out[len(out)-1] *= 2
				} else {
					out = append(out, tile)
				}
			}
			return out
		},
		"merges until nothing changes": func(line []int) []int {
			for range line {
				line = slideLine(line)
			}
			return line
		},
		"the far pair merges": func(line []int) []int {
			line = slices.Clone(line)
			slices.Reverse(line)
			line = slideLine(line)
			slices.Reverse(line)
			return line
		},
		"no merge across a gap": func(line []int) []int { return withoutGaps(mergePairs(line, len(line))) },
		"one merge a line":      func(line []int) []int { return mergePairs(withoutGaps(line), 1) },
		"no shift after merging": func(line []int) []int {
			line = withoutGaps(line)
			for i := 1; i < len(line); i++ {
				if line[i-1] == line[i] {
					line[i-1], line[i] = 2*line[i], 0
				}
			}
			return line
		},
	}
}

func unsoundPrunings() map[string]func(step) bool {
	return map[string]func(step) bool{
		"stops when the largest tile did not grow": func(s step) bool { return largest(s.after) == largest(s.before) },
		"stops when nothing merged":                func(s step) bool { return countOf(s.after, 0) == countOf(s.before, 0) },
		"never repeats a direction":                func(s step) bool { return s.direction == s.last },
		"never goes back":                          func(s step) bool { return s.direction^1 == s.last },
		"stops when behind the best":               func(s step) bool { return largest(s.after) < s.best },
		"the bound is one move short":              func(s step) bool { return s.left > 0 && largest(s.after)<<(s.left-1) <= s.best },
	}
}

// Players are solutions of 2048, by name.
type Players map[string]func(board [][]int) int

// WrongPlayers returns the usual mistakes.
func WrongPlayers(moves int) Players {
	players := wrongSearches(moves, nil)
	players["one move too few"] = player{moves: moves - 1}.solve
	players["one move too many"] = player{moves: moves + 1}.solve
	players["counts only merged tiles"] = player{moves: moves, onlyMerged: true}.solve
	players["counts only full plays"] = player{moves: moves, onlyLeaves: true}.solve
	for name, slide := range badSlides() {
		players[name] = player{moves: moves, badSlide: slide}.solve
	}
	for side, name := range []string{"never left", "never right", "never up", "never down"} {
		players[name] = player{moves: moves, order: slices.Delete([]int{0, 1, 2, 3}, side, side+1)}.solve
	}
	return players
}

// wrongSearches are the mistakes that depend on the order of the directions.
func wrongSearches(moves int, order []int) Players {
	players := Players{
		"board not restored": player{moves: moves, order: order, notRestored: true}.solve,
		"greedy":             player{moves: moves, order: order, greedy: true}.solve,
		"seen at any depth":  player{moves: moves, order: order, forgetsDepth: true}.solve,
	}
	for name, skip := range unsoundPrunings() {
		players[name] = player{moves: moves, order: order, skip: skip}.solve
	}
	return players
}

// EveryWrongPlayer returns the usual mistakes, also as made in only one direction
// and with the directions in other orders.
func EveryWrongPlayer(moves int) Players {
	players := WrongPlayers(moves)
	for name, slide := range badSlides() {
		for side := range 4 {
			players[fmt.Sprint(name, " in direction ", side)] = player{moves: moves, badSlide: slide, badSides: []int{side}}.solve
		}
	}
	orders := directionOrders()[1:]
	if moves > 5 {
		orders = [][]int{{2, 3, 0, 1}, {2, 1, 3, 0}} // all 24 are slow
	}
	for _, order := range orders {
		for name, solve := range wrongSearches(moves, order) {
			players[fmt.Sprint(name, " ", order)] = solve
		}
	}
	return players
}

func directionOrders() [][]int {
	var orders [][]int
	for i := range 4 * 4 * 4 * 4 {
		order := []int{i & 3, i >> 2 & 3, i >> 4 & 3, i >> 6}
		if slices.Equal(slices.Sorted(slices.Values(order)), []int{0, 1, 2, 3}) {
			orders = append(orders, order)
		}
	}
	return orders
}
