package p900006

import (
	"slices"

	"github.com/algonote/algonote/algo"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"a short ship passes the line":    master{letsPass: true}.answers,
		"one ship docks for each command": master{docksOne: true}.answers,
		"the rightmost of equal gaps":     master{prefersRight: true}.answers,
		"the spare cell goes on the left": master{roundsUp: true}.answers,
	}
}

// A master with no field set is right, but slow.
type master struct{ letsPass, docksOne, prefersRight, roundsUp bool }

type ship struct {
	name       string
	at, length int
}

func (m master) answers(length int, commands []algo.QuayCommand) (answers []int) {
	docked := []ship{{"left end", 0, 1}, {"right end", length + 1, 1}}
	var line []ship
	for _, c := range commands {
		isIt := func(s ship) bool { return s.name == c.Ship }
		i, isWaiting := slices.IndexFunc(docked, isIt), slices.ContainsFunc(line, isIt)
		switch {
		case c.Name == "arrive" && i < 0 && !isWaiting:
			line = append(line, ship{name: c.Ship, length: c.Length})
		case c.Name == "leave":
			docked, line = slices.DeleteFunc(docked, isIt), slices.DeleteFunc(line, isIt)
		case c.Name == "shift" && i >= 0:
			docked[i].at = docked[i-1].at + docked[i-1].length
		case c.Name == "where" && i >= 0:
			answers = append(answers, docked[i].at)
		case c.Name == "where" && isWaiting:
			answers = append(answers, 0)
		case c.Name == "where":
			answers = append(answers, -1)
		case c.Name == "gap":
			_, gap := m.longestGap(docked)
			answers = append(answers, gap)
		}
		docked, line = m.assign(docked, line)
	}
	return answers
}

func (m master) longestGap(docked []ship) (before, longest int) {
	for i := 1; i < len(docked); i++ {
		if gap := docked[i].at - docked[i-1].at - docked[i-1].length; gap > longest || gap == longest && m.prefersRight {
			before, longest = i, gap
		}
	}
	return before, longest
}

func (m master) assign(docked, line []ship) (_, _ []ship) {
	for {
		before, gap := m.longestGap(docked)
		next := slices.IndexFunc(line, func(s ship) bool { return s.length <= gap })
		if next < 0 || next > 0 && !m.letsPass {
			return docked, line
		}
		s, spare := line[next], gap-line[next].length
		if m.roundsUp {
			spare++
		}
		s.at = docked[before].at - gap + spare/2
		if docked, line = slices.Insert(docked, before, s), slices.Delete(line, next, next+1); m.docksOne {
			return docked, line
		}
	}
}
