package p1238

import (
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"twice the way back":      setter.WrongWithin(2, doublesTheWayBack),
		"the longest of each way": setter.WrongWithin(3, addsTheLongestOfEach),
	}
}

func doublesTheWayBack(n, x int, roads [][3]int) (int, error) {
	back, err := algo.ShortestDistances(n, x, roads)
	return 2 * slices.Max(back), err
}

func addsTheLongestOfEach(n, x int, roads [][3]int) (sum int, err error) {
	for range 2 {
		distances, err := algo.ShortestDistances(n, x, roads)
		if err != nil {
			return 0, err
		}
		sum += slices.Max(distances)
		for i, r := range roads {
			roads[i] = [3]int{r[1], r[0], r[2]}
		}
	}
	return sum, nil
}
