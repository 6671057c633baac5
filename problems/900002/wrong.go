package p900002

import (
	"slices"
	"strings"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"parcels swap":               warehouse{letsSwap: true}.journeys,
		"a full ring stands still":   warehouse{stopsRings: true}.journeys,
		"the wait gives no priority": warehouse{ignoresWaits: true}.journeys,
		"a wait is never reset":      warehouse{keepsWaits: true}.journeys,
	}
}

// A warehouse with no field set is right.
type warehouse struct{ letsSwap, stopsRings, ignoresWaits, keepsWaits bool }

type parcel struct {
	number, weight, waited int
	at, to                 [2]int
}

func (w warehouse) journeys(seconds int, floor [][]byte, rows [][4]int) (journeys [][]int) {
	for range rows {
		journeys = append(journeys, []int{-1, 0})
	}
	on, isLoaded := map[[2]int]*parcel{}, make([]bool, len(rows))
	for now := 1; now <= seconds; now++ {
		for i, row := range rows {
			if at := [2]int{row[1] - 1, row[2] - 1}; !isLoaded[i] && row[0] <= now && on[at] == nil {
				on[at], isLoaded[i] = &parcel{number: i, weight: row[3], at: at}, true
			}
		}
		for at, p := range on {
			way := strings.IndexByte("URDLurdl", floor[at[0]][at[1]]) % 4
			p.to = [2]int{at[0] + [...]int{-1, 0, 1, 0}[way], at[1] + [...]int{0, 1, 0, -1}[way]}
		}
		moves := map[*parcel]bool{}
		for _, p := range on {
			moves[p] = w.canMove(p, on)
		}
		clear(on)
		for p, isMoving := range moves {
			letter := &floor[p.at[0]][p.at[1]]
			if !isMoving {
				p.waited++
			} else if !w.keepsWaits {
				p.waited = 0
			}
			if way := strings.IndexByte("urdl", *letter); way >= 0 && (isMoving || p.waited%3 == 0) {
				*letter = "rdlu"[way]
			}
			if isMoving {
				p.at = p.to
				journeys[p.number][1]++
			}
			if min(p.at[0], p.at[1]) < 0 || p.at[0] == len(floor) || p.at[1] == len(floor[0]) {
				journeys[p.number][0] = now
			} else {
				on[p.at] = p
			}
		}
	}
	return journeys
}

// canMove follows the parcels ahead of p.
func (w warehouse) canMove(p *parcel, on map[[2]int]*parcel) bool {
	priority := func(p *parcel) []int {
		if w.ignoresWaits {
			return []int{p.weight, -p.number}
		}
		return []int{p.waited, p.weight, -p.number}
	}
	for range len(on) {
		for _, rival := range on {
			if rival.to == p.to && slices.Compare(priority(rival), priority(p)) > 0 {
				return false
			}
		}
		ahead := on[p.to]
		if ahead == nil {
			return true
		}
		if ahead.to == p.at && !w.letsSwap {
			return false
		}
		p = ahead
	}
	return !w.stopsRings
}
