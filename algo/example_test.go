package algo_test

import (
	"fmt"

	"github.com/algonote/algonote/algo"
)

func ExampleHanoiTaught() {
	work, _ := algo.HanoiTaught(2, algo.ThreeCalls, func(step algo.Step) bool {
		if step.Event == algo.Act {
			fmt.Println(step.Name, step.Args)
		}
		return true
	})
	fmt.Println(work.Calls, "calls")
	// Output:
	// move [1 2]
	// move [1 3]
	// move [2 3]
	// 4 calls
}

func ExampleHanoiBrute() {
	fmt.Println(algo.HanoiBrute(2))
	// Output: [{1 1 2} {2 1 3} {1 2 3}] <nil>
}

func ExamplePaperTaught() {
	pieces, work, _ := algo.PaperTaught([][]int{{1, 0}, {0, 0}}, algo.Corners, nil)
	fmt.Printf("%+v in %d calls\n", pieces, work.Calls)
	// Output: {White:3 Gray:1} in 5 calls
}

func ExamplePaperBrute() {
	fmt.Println(algo.PaperBrute([][]int{{1, 1}, {1, 1}}))
	// Output: {0 1} <nil>
}

func ExampleTrominoTaught() {
	tiling, _, _ := algo.TrominoTaught(2, 1, 1, nil)
	for _, row := range tiling {
		fmt.Println(row)
	}
	// Output:
	// [2 2 3 3]
	// [2 1 1 3]
	// [4 4 1 5]
	// [-1 4 5 5]
}

func ExampleTrominoBrute() {
	fmt.Println(algo.TrominoBrute(1, 2, 2))
	// Output: [[1 -1] [1 1]] <nil>
}

func ExampleCheckTiling() {
	fmt.Println(algo.CheckTiling([][]int{{1, 2}, {-1, 1}}, 1, 1, 1))
	// Output: algo: tile 1 must cover 3 cells, not 2
}

func ExampleSumsTaught() {
	dp, _, _ := algo.SumsTaught(algo.NoRepeat, 4, algo.M, nil)
	for _, row := range dp {
		fmt.Println(row[1:])
	}
	// Output:
	// [1 0 1 2]
	// [0 1 1 0]
	// [0 0 1 1]
}

func ExampleSumsRecursive() {
	counts, work, _ := algo.SumsRecursive(algo.Parity, 4, false, nil)
	fmt.Println(counts, "in", work.Calls, "calls")
	// Output: [4 3] in 8 calls
}

func ExampleSumsBrute() {
	fmt.Println(algo.SumsBrute(algo.Unordered, 4))
	// Output: [[[1 1 1 1] [2 1 1] [3 1]] [[2 2]] []] <nil>
}

func ExampleSumsExact() {
	fmt.Println(algo.SumsExact(algo.Parity, 10))
	// Output: [137 137] <nil>
}

func ExampleSumsExactTable() {
	fmt.Println(algo.SumsExactTable(algo.Parity, 4))
	// Output: [[0 0 1 2 4] [0 1 1 2 3]] <nil>
}

func ExampleSlide() {
	fmt.Println(algo.Slide([][]int{{2, 2, 2}, {0, 0, 0}, {4, 0, 4}}, algo.Right))
	// Output: [[0 2 4] [0 0 0] [0 0 8]] <nil>
}

func ExampleSlideTaught() {
	_, _ = algo.SlideTaught([][]int{{2, 2}, {0, 4}}, algo.Left, func(step algo.Step) bool {
		fmt.Println(step.Name, step.Grid)
		return true
	})
	// Output:
	// rotate [[0 2] [4 2]]
	// shift [[4 2] [0 2]]
	// merge [[4 4] [0 0]]
	// shift [[4 4] [0 0]]
	// rotate [[4 0] [4 0]]
}

func ExampleDirection_String() {
	fmt.Println([]algo.Direction{algo.Left, algo.Up})
	// Output: [← ↑]
}

func ExampleGame2048Taught() {
	play, work, _ := algo.Game2048Taught([][]int{{2, 2}, {0, 4}}, 5, nil)
	fmt.Println(play.Best, "after", work.Moves, "slides")
	// Output: 8 after 5120 slides
}

func ExampleGame2048Pruned() {
	play, _, _ := algo.Game2048Pruned([][]int{{2, 2}, {0, 4}}, 2, algo.SkipUnchanged|algo.BoundTiles, nil)
	fmt.Println(play.Best, play.Moves)
	// Output: 8 [← ↓]
}

func ExampleGame2048Brute() {
	fmt.Println(algo.Game2048Brute([][]int{{2, 2}, {0, 4}}, 1))
	// Output: 4 <nil>
}
