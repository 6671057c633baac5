package backtracking

import (
	"fmt"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// PermutationsPlayer steps through the model solution of 15649.
var PermutationsPlayer = lesson.Figure{Name: "permutations-player", Title: "고르고, 맡기고, 되돌리기", Draw: playPermutations}

// choices are what a call has chosen so far, as its node shows them.
type choices []int

func (c choices) String() string { return spaced(c) }

func playPermutations(f *kit.Frame) {
	n := f.Int("N", 3, 1, 5)
	m := f.Int("M", min(2, n), 1, n)
	all, _ := algo.Permutations(n, m) // the sliders keep to its limits
	var picked []int
	var printed []string
	used := make([]int, n)

	marks := f.Grid("used (쓰고 있는 수)", [][]int{used}, kit.Look{Name: "안 씀"}, kit.Look{Name: "씀", Text: "✓", Colour: kit.Blue})
	marks.Columns(kit.Span(1, n))
	f.Calls("호출 트리 (괄호 안은 picked)")
	lesson.Code(f, "15649", "pick")
	f.List("출력", &printed)

	calls := 0
	var pick func()
	pick = func() {
		defer kit.Call("pick", choices(picked))()
		if calls++; len(picked) == m {
			printed = append(printed, spaced(picked))
			kit.Found()
			kit.Step("%d개를 다 골랐습니다. %v 수열을 출력하고 돌아갑니다.", m, picked).At("다 골랐으면 출력합니다")
			return
		}
		for number := 1; number <= n; number++ {
			if used[number-1] == 1 {
				continue
			}
			used[number-1], picked = 1, append(picked, number)
			marks.Mark(0, number-1)
			kit.Step("%d번째 자리에 놓을 수를 고릅니다. picked = %v", len(picked), picked).At("고릅니다")
			pick()
			used[number-1], picked = 0, picked[:len(picked)-1]
			marks.Mark(0, number-1)
			undone := fmt.Sprintf("마지막에 고른 수를 빼고 표시를 지웁니다. picked = %v", picked)
			if done := len(printed); done < len(all) && (done == 1 || len(picked) == 0 && number == 1) {
				kit.Step("%s. 다음에 출력될 수열은 무엇일까요?", undone).At("되돌립니다").Ask(spaced(all[done]))
			} else {
				kit.Step("%s", undone).At("되돌립니다")
			}
		}
	}
	pick()
	f.Caption("호출 %d번으로 수열 %d개를 출력했습니다. used는 처음처럼 비어 있습니다.", calls, len(printed))
}
