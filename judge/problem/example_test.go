package problem_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/algonote/algonote/judge/problem"
)

func ExampleCustom() {
	readTimes := func(text string) (minutes []int, err error) {
		for _, word := range strings.Fields(text) {
			t, err := time.Parse("15:04", word)
			if err != nil {
				return nil, fmt.Errorf("%s: 09:30 꼴의 시각이 아닙니다", word)
			}
			minutes = append(minutes, 60*t.Hour()+t.Minute())
		}
		return minutes, nil
	}
	writeTimes := func(random *rand.Rand, count int) (text string) {
		for range count {
			text += fmt.Sprintf("%02d:%02d\n", random.IntN(24), random.IntN(60))
		}
		return text
	}
	minutes := problem.New(problem.Spec{
		Name: "minutes", Title: "자정부터 몇 분",
		Input:    []problem.Shape{problem.Custom(problem.Int("count", 1, 1000), readTimes, writeTimes)},
		Solution: func(minutes []int) []int { return minutes },
	})
	fmt.Println(minutes.Arguments("00:05\n09:30"))
	fmt.Println(minutes.Verify())
	// Output:
	// [[5 570]] <nil>
	// <nil>
}
