// Package p900001 is the problem "The morning after the snow", one of the book's own.
package p900001

import (
	"embed"
	"math/rand/v2"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 900001, English: "The morning after the snow", Files: files,
		Spec: problem.Spec{
			Name: "snow-ploughs", Title: "눈 내린 마을의 아침", Difficulty: 5,
			Input: []problem.Shape{
				problem.Line(problem.Int("R", 2, 20), problem.Int("C", 2, 20), problem.Int("K", 1, 8), problem.Int("L", 1, 100)),
				problem.Grid("R", "C", problem.Int("town", algo.TownDrain, 99)),
				problem.Distinct(problem.Rows("K", problem.Int("r", 1, "R"), problem.Int("c", 1, "C"), problem.Int("d", 0, 3)), "r", "c"),
				problem.Word("wind", 1, 150, "URDL"),
			},
			Solution: algo.PloughReports, Valid: isOffTheBuildings,
			Cases: towns, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}

func isOffTheBuildings(_ int, town [][]int, ploughs [][3]int, _ string) error {
	for i, p := range ploughs {
		if town[p[0]-1][p[1]-1] == algo.TownBuilding {
			return message.New("plough %d is on a building", "%d번 제설차가 건물 위에 있습니다", i+1)
		}
	}
	return nil
}

func towns(random *rand.Rand) (cases []string) {
	add := func(count, capacity, minutes int, town [][]int) {
		width := len(town[0])
		var ploughs [][]int
		for _, cell := range random.Perm(len(town) * width)[:count] {
			r, c := cell/width, cell%width
			if town[r][c] == algo.TownBuilding {
				town[r][c] = 0
			}
			ploughs = append(ploughs, []int{r + 1, c + 1, random.IntN(4)})
		}
		cases = append(cases, setter.Line(len(town), width, count, capacity)+setter.Rows(town)+setter.Rows(ploughs)+
			setter.Spelling(random, "URDL", minutes, minutes)+"\n")
	}
	add(1, 1, 1, setter.BoardOf(random, 2, 2, 0))
	add(4, 3, 5, setter.BoardOf(random, 2, 2, -2, 5))
	add(2, 4, 9, setter.BoardOf(random, 3, 3, -1, 0, 9))
	for i := range 24 {
		rows, columns := setter.Between(random, 3, 4+i/6), setter.Between(random, 3, 4+i/6)
		town := setter.BoardOf(random, rows, columns, -1, 0, 0, 0, 0, 1, 2, 2, 7)
		add(1+i%4, setter.Between(random, 2, 9), 3+i, setter.Sprinkle(random, town, -2, -2))
	}
	// Little snow, far apart, leaves many equally short ways.
	for i := range 6 {
		add(1+i%3, 1+i%2*9, 8+3*i, setter.Sprinkle(random, setter.BoardOf(random, 7, 7, 0), 1, 1, 1, 1, 1, -2, -2))
	}
	add(3, 20, 60, setter.BoardOf(random, 2, 20, -2, 0, 0, 3, 50))
	add(3, 20, 60, setter.BoardOf(random, 20, 2, -2, 0, 0, 3, 50))
	add(2, 30, 150, setter.Sprinkle(random, setter.Winding(19, 3, -1), -2, -2, -2, -2))
	add(8, 100, 150, setter.Sprinkle(random, setter.BoardOf(random, 20, 20, 99), -2))
	add(8, 37, 150, setter.Sprinkle(random, setter.BoardOf(random, 20, 20, -1, -1, 0, 0, 0, 0, 0, 1, 8, 99), -2, -2, -2, -2, -2))
	return cases
}
