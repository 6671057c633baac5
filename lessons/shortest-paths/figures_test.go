package shortestpaths

import (
	"fmt"
	"slices"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestGameCountsOnlyPressesThatHadNews(t *testing.T) {
	for presses, want := range map[string]string{
		"142536": "6번 만에 끝냈습니다", "6114": "3개 남았습니다", "12536" + "42536": "10번 눌렀는데, 6번 만에",
	} {
		r := figuretest.Open(t, Game.Plain(), nil)
		for _, digit := range presses {
			r.Do("_정점", fmt.Sprint(0, digit-'1'))
		}
		r.Says(want)
	}
}

func TestPlayersEndOnTheShortestDistances(t *testing.T) {
	r := figuretest.Open(t, Dijkstra.Plain(), nil)
	r.Do("step", r.LastStep).Says("[1 4 2 5 3 6]", "[0 2 5 6 8 9]")
	r = figuretest.Open(t, Floyd.Plain(), nil)
	if got := r.Do("step", r.LastStep).Rows(1)[1:]; !slices.Equal(got, []string{"1 0 5 2 6", "2 5 0 7 1", "3 8 3 0 4", "4 4 9 6 0"}) {
		t.Errorf("the table is %q", got)
	}
}

func TestTheCountedMethodsAreRight(t *testing.T) {
	for n := 2; n < 30; n++ {
		edges := roads(n, n%2 == 0)
		want, _ := algo.ShortestDistances(n, n, edges)
		heaped, _ := byHeap(n, n, edges)
		for i, got := range [][]int{byRounds(n, n, edges), byScanning(n, n, edges), heaped} {
			if !slices.Equal(got[1:], want) {
				t.Errorf("method %d on %v: %v, want %v", i, edges, got[1:], want)
			}
		}
	}
}

func TestTurningBackPaysOnlyForADearSwamp(t *testing.T) {
	r := figuretest.Open(t, Cave.Plain(), nil).Says("15칸을 지나며 비용이 15,", "11칸을 지나며 비용이 19")
	r.Do("_늪의 비용", 4).Says("11칸을 지나며 비용이 14,")
}
