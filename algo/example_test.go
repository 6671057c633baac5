package algo_test

import (
	"fmt"

	"github.com/algonote/algonote/algo"
)

func ExampleHanoiBrute() {
	fmt.Println(algo.HanoiBrute(2))
	// Output: [{1 1 2} {2 1 3} {1 2 3}] <nil>
}

func ExamplePaperBrute() {
	fmt.Println(algo.PaperBrute([][]int{{1, 1}, {1, 1}}))
	// Output: {0 1} <nil>
}

func ExampleTrominoBrute() {
	fmt.Println(algo.TrominoBrute(1, 2, 2))
	// Output: [[1 -1] [1 1]] <nil>
}

func ExampleCheckTiling() {
	fmt.Println(algo.CheckTiling([][]int{{1, 2}, {-1, 1}}, 1, 1, 1))
	// Output: algo: tile 1 must cover 3 cells, not 2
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

func ExampleDirection_String() {
	fmt.Println([]algo.Direction{algo.Left, algo.Up})
	// Output: [← ↑]
}

func ExampleGame2048Brute() {
	fmt.Println(algo.Game2048Brute([][]int{{2, 2}, {0, 4}}, 1))
	// Output: 4 <nil>
}
