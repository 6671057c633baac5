package kit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func fib(n int) int {
	defer Call("fib", n)()
	if n < 2 {
		return Return(n)
	}
	return Return(fib(n-1) + fib(n-2))
}

func fibTable(f *Frame) {
	n := f.Int("n", 6, 2, 20)
	dp := f.Row("dp", n+1)
	f.Code("Go", "dp[1] = 1 // @start\r\ndp[i] = dp[i-1] + dp[i-2] // @add\r\n")
	f.Code("Python", "dp[1] = 2 // 2  # @start\n# add\ndp.append(dp[-1] + dp[-2])")
	dp.Set(0, 0)
	dp.Set(1, 1)
	Step("초기값").At("start")
	for i := 2; i <= n; i++ {
		sum := dp.Get(i-1) + dp.Get(i-2)
		dp.Set(i, sum)
		Step("dp[%d]", i).At("add").Ask(sum)
	}
	f.Caption("답은 %d", dp.Get(n))
}

func TestTableShowsWhereEachCellCameFrom(t *testing.T) {
	r := open(t, fibTable).Says("초기값").Do("reveal", 5).Says("dp[5]")
	expect(t, "read", boxes(r.Panels[0], figure.Blue), "2", "3")
	expect(t, "written", boxes(r.Panels[0], figure.Orange), "5")
	expect(t, "the table", r.Rows(0)[1:], "0 0 1 1 2 3 5")
	if arrows := strings.Count(r.JSON(), `"path"`); arrows != 2 {
		t.Errorf("%d arrows, want 2", arrows)
	}
	r.Do("cell", "0 3").Says("dp[5]")
	expect(t, "sources of the picked cell", boxes(r.Panels[0], figure.Blue), "1", "1")
	expect(t, "before the run", r.Do("step", 0).Rows(0)[1:], "0")
	r.Do("step", r.LastStep).Says("답은 8").Refuses("step", 8, "0부터 7까지")
	r.Do("_n", 3).Says("시작하기 전")
}

func TestStepAsksBeforeItTells(t *testing.T) {
	r := open(t, fibTable).Do("step", 6)
	if expect(t, "the table", r.Rows(0)[1:], "0 0 1 1 2 3 5 ?"); !r.Question.Open {
		t.Error("the step does not ask")
	}
	r.Refuses("guess", "여덟", "정수")
	for guess, isRight := range map[string]bool{"7": false, " 8 ": true} {
		if q := r.Do("guess", guess).Question; q.Open || *q.Right != isRight || !strings.Contains(q.Result, "답: 8") {
			t.Errorf("the guess %q gave %+v", guess, q)
		}
		expect(t, "written", boxes(r.Panels[0], figure.Orange), "8")
	}
	if !r.Do("step", 5).Question.Open || r.Do("reveal", 4).Question.Open || r.Do("step", 1).Question != nil {
		t.Error("each step must ask afresh, unless it is revealed or has no question")
	}
}

func TestStepNamesItsPlaceInEveryLanguage(t *testing.T) {
	r := open(t, fibTable)
	expect(t, "step 1", r.Current(), "dp[1] = 1", "dp[1] = 2 // 2")
	expect(t, "step 3", r.Do("step", 3).Current(), "dp[i] = dp[i-1] + dp[i-2]", "dp.append(dp[-1] + dp[-2])")
}

func TestCodeRunsOnceForASetOfInputs(t *testing.T) {
	runs := 0
	r := open(t, func(f *Frame) { runs++; fibTable(f) }).Do("step", 7).Do("step", 0).Do("reveal", 3)
	if r.Do("_n", 4).Do("step", 2).Do("guess", 1).Do("step", 4).Says("dp[4]"); runs != 2 {
		t.Errorf("%d runs for 2 values of n", runs)
	}
	// A click is an input, which the next step takes back.
	if r.Do("cell", "0 3").Do("step", 1).Says("초기값"); runs != 3 {
		t.Errorf("%d runs after a click, want 3", runs)
	}
}

func TestLongRunKeepsItsStartAndTheStepsNearTheReader(t *testing.T) {
	runs := 0
	r := open(t, func(f *Frame) {
		runs++
		last := f.Row("", 1)
		for i := 1; i <= 100_000; i++ {
			last.Set(0, i)
			Step("%d번째", i)
		}
	})
	for _, step := range []int{2, 1000, 70_000, 70_001, 69_990, 71_000, 5} {
		expect(t, "the table", r.Do("step", step).Says(fmt.Sprintf("%d번째", step)).Rows(0)[1:], fmt.Sprint("0 ", step))
	}
	if runs != 2 {
		t.Errorf("%d runs, want 2", runs)
	}
}

func TestKeptStepsHoldValuesThatChangeLater(t *testing.T) {
	r := open(t, func(f *Frame) {
		rows, counts, node := [][]int{{0}}, []map[int]int{{}}, &Node{}
		f.Grid("", rows)
		f.Grid("", []any{rows[0]})
		f.Array("", rows)
		f.Array("", counts)
		f.Tree("", node)
		for i := 1; i <= 3; i++ {
			rows[0][0], counts[0][0], node.Label = i, i, fmt.Sprint(i)
			Step("")
		}
	}).Do("step", 2)
	for i, want := range []string{"0 2", "0 2", "0 [2]", "0 map[0:2]", "0 2"} {
		expect(t, fmt.Sprint("view ", i), r.Rows(i)[1:], want)
	}
}

// queens tries every column of every row, with the board as its argument.
func queens(board [][]int, row int) {
	defer Call("queens", board, row)()
	if row == len(board) {
		Found()
		Step("해")
		return
	}
	for column := range board {
		isSafe := true
		for above := range row {
			for c, queen := range board[above] {
				isSafe = isSafe && (queen == 0 || c != column && c-column != row-above && column-c != row-above)
			}
		}
		if isSafe {
			board[row][column] = 1
			queens(board, row+1)
			board[row][column] = 0
		}
	}
}

func mergeSort(values []int) {
	defer Call("sort", values)()
	if len(values) > 1 {
		mergeSort(values[:len(values)/2])
		mergeSort(values[len(values)/2:])
	}
}

func TestShortenedLabelsDoNotMergeCalls(t *testing.T) {
	for want, run := range map[string]func(){
		"153번이고 그중 서로 다른 것은 153가지": func() {
			board := make([][]int, 6)
			for i := range board {
				board[i] = make([]int, 6)
			}
			queens(board, 0)
		},
		"63번이고 그중 서로 다른 것은 63가지": func() { mergeSort(Span(1, 32)) },
		"2번이고 그중 서로 다른 것은 2가지": func() {
			func() { defer Call("f", []string{"a b"})() }()
			func() { defer Call("f", []string{"a", "b"})() }()
		},
		"15번이고 그중 서로 다른 것은 6가지": func() { fib(5) },
	} {
		still := figureOf(func(f *Frame) { f.run().Figure = ""; f.Calls(""); run() })
		figuretest.Open(t, still, nil).Says(want)
	}
}

func TestSearchGrowsItsTree(t *testing.T) {
	var pick func(sum int) int
	pick = func(sum int) int {
		defer Call("pick", sum)()
		Step("합 %d", sum)
		switch {
		case sum > 2:
			Cut("넘침")
			return Return(0)
		case sum == 2:
			Found()
			return Return(1)
		}
		ways := Return(pick(sum+1) + pick(sum+2))
		Step("돌아감").Ask(ways)
		return ways
	}
	r := open(t, func(f *Frame) { f.Calls("탐색"); f.Stack(); f.Caption("%d가지", pick(0)) })
	has := func(part string) bool { return strings.Contains(r.JSON(), part) }
	if r.Do("step", 3); !has(`"pick(2)"`) || has("pick(3)") || has(" = ") {
		t.Errorf("step 3 shows what is still to come: %s", r.JSON())
	}
	expect(t, "the stack", r.Current(), "pick(2)")
	if r.Do("step", 5); !has("pick(2) = 1") || !has("pick(3) = 0") || !has("넘침") || !has("pick(1) = ?") {
		t.Errorf("step 5: %s", r.JSON())
	}
	if r.Do("step", r.LastStep).Says("2가지"); !has("pick(0) = 2") || !has("★ 답, ▲ 가지치기") {
		t.Errorf("the end: %s", r.JSON())
	}
}

func TestViewsFollowPlainValues(t *testing.T) {
	r := open(t, func(f *Frame) {
		values, queue := []int{3, 1}, []string{}
		array, graph := f.Array("a", values), f.Graph("g", "abc", []string{"ab", "bc"})
		f.Array("큐", &queue)
		for i := range values {
			values[i], queue = 10*values[i], append(queue, fmt.Sprint("q", i))
			array.Point("i", i)
			array.Mark(i)
			graph.Write("abc"[i:i+1], i+7)
			Step("")
		}
	})
	expect(t, "the array", r.Rows(0)[1:], "0 30 i", "1 1")
	expect(t, "the graph", r.Rows(1)[1:], "a 7 b", "b a, c", "c b")
	expect(t, "the queue", r.Do("step", 2).Rows(2)[1:], "0 q0", "1 q1")
	expect(t, "marked", boxes(r.Panels[0], figure.Orange), "10")
	if nodes := r.Panels[1].Scene.Shapes; nodes[slices.IndexFunc(nodes, func(s figure.Shape) bool { return s.Stroke == figure.Orange })+1].Text != "b" {
		t.Error("b is not the marked node")
	}
}
