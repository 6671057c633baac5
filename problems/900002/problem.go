// Package p900002 is the problem "A floor of conveyors", one of the book's own.
package p900002

import (
	"embed"
	"math/rand/v2"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 900002, English: "A floor of conveyors", Files: files,
		Spec: problem.Spec{
			Name: "conveyors", Title: "컨베이어 창고", Difficulty: 4,
			Input: []problem.Shape{
				problem.Line(problem.Int("R", 1, 20), problem.Int("C", 1, 20), problem.Int("N", 1, 200), problem.Int("T", 1, 500)),
				problem.Letters("R", "C", "floor", "URDLurdl"),
				problem.Rows("N", problem.Int("s", 1, "T"), problem.Int("r", 1, "R"), problem.Int("c", 1, "C"), problem.Int("w", 1, 100)),
			},
			Solution: algo.ParcelJourneys,
			Cases:    floors, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}

func floors(random *rand.Rand) []string {
	const fullRing = "1 1 1 1\n1 1 2 1\n1 2 1 1\n1 2 2 1\n"
	cases := []string{
		"1 1 1 1\nU\n1 1 1 1\n",
		"1 1 3 2\nl\n2 1 1 1\n1 1 1 1\n1 1 1 9\n",
		"1 2 2 2\nRL\n1 1 1 1\n1 1 2 1\n",
		"2 2 4 3\nRD\nUL\n" + fullRing,
		// A parcel beside a full ring jams it only once it has priority.
		"2 3 5 4\nRDL\nULL\n" + fullRing + "1 1 3 1\n",
		"2 3 5 9\nRDl\nULL\n" + fullRing + "1 1 3 2\n",
	}
	add := func(count, seconds, latest, heaviest int, floor []string) {
		text := setter.Line(len(floor), len(floor[0]), count, seconds) + setter.OnePerLine(floor)
		for range count {
			text += setter.Line(setter.Between(random, 1, latest), setter.Between(random, 1, len(floor)),
				setter.Between(random, 1, len(floor[0])), setter.Between(random, 1, heaviest))
		}
		cases = append(cases, text)
	}
	mixed := func(rows, columns int, letters string) (floor []string) {
		for range rows {
			floor = append(floor, setter.Spelling(random, letters, columns, columns))
		}
		return floor
	}
	for i := range 24 {
		letters := []string{"URDLurdl", "urdl", "RRDDrdl"}[i%3]
		add(3+i, 6+i, 1+i/4, 3, mixed(setter.Between(random, 2, 3+i/8), setter.Between(random, 2, 3+i/8), letters))
	}
	add(40, 80, 20, 100, mixed(1, 20, "RRRRRr"))
	add(40, 80, 20, 100, mixed(20, 1, "UUUUUu"))
	var winding []string
	for range 10 {
		winding = append(winding, strings.Repeat("R", 19)+"D", "D"+strings.Repeat("L", 19))
	}
	add(200, 500, 40, 100, winding)
	add(200, 500, 500, 100, mixed(20, 20, "URDLurdlurdlurdl"))
	add(200, 120, 1, 2, mixed(20, 20, "urdl"))
	return cases
}
