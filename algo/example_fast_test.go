package algo_test

import (
	"context"
	"fmt"

	"github.com/algonote/algonote/algo"
)

func ExampleHanoi() {
	moves, _ := algo.Hanoi(2)
	for move := range moves {
		fmt.Printf("disc %d: %d to %d\n", move.Disc, move.From, move.To)
	}
	// Output:
	// disc 1: 1 to 2
	// disc 2: 1 to 3
	// disc 1: 2 to 3
}

func ExampleHanoiCount() {
	fmt.Println(algo.HanoiCount(64))
	// Output: 18446744073709551615 <nil>
}

func ExampleHanoiMove() {
	middle, _ := algo.HanoiMove(60, 1<<59)
	fmt.Printf("%+v\n", middle)
	// Output: {Disc:60 From:1 To:3}
}

func ExamplePaper() {
	pieces, _ := algo.Paper([][]int{
		{1, 1, 0, 0},
		{1, 1, 0, 0},
		{0, 0, 1, 0},
		{0, 0, 0, 1},
	})
	fmt.Printf("%+v\n", pieces)
	// Output: {White:4 Gray:3}
}

func ExampleQuadtree() {
	tree, _ := algo.Quadtree([][]int8{
		{1, 1, 0, 0},
		{1, 1, 0, 0},
		{0, 0, 1, 0},
		{0, 0, 0, 1},
	})
	fmt.Println(tree)
	// Output: (100(1001))
}

func ExamplePaperNine() {
	counts, _ := algo.PaperNine([][]int{
		{-1, 0, 0},
		{-1, 1, 0},
		{1, 1, 0},
	})
	fmt.Println(counts)
	// Output: [2 4 3]
}

func ExampleTromino() {
	tiling, _ := algo.Tromino(2, 1, 1)
	for _, row := range tiling {
		fmt.Printf("%2d\n", row)
	}
	// Output:
	// [ 2  2  3  3]
	// [ 2  1  1  3]
	// [ 4  4  1  5]
	// [-1  4  5  5]
}

func ExampleSumsOrdered() {
	fmt.Println(algo.SumsOrdered(3)) // 1+1+1, 1+2, 2+1, 3
	// Output: 4 <nil>
}

func ExampleSumsNoRepeat() {
	fmt.Println(algo.SumsNoRepeat(4)) // 1+2+1, 1+3, 3+1
	// Output: 3 <nil>
}

func ExampleSumsParity() {
	odd, even, _ := algo.SumsParity(4)
	fmt.Println(odd, even)
	// Output: 3 4
}

func ExampleSumsUnordered() {
	fmt.Println(algo.SumsUnordered(4)) // 1+1+1+1, 2+1+1, 2+2, 3+1
	fmt.Println(algo.SumsUnordered(1e18))
	// Output:
	// 4 <nil>
	// 83333333333333333833333333333333334 <nil>
}

func ExampleSumsKth() {
	fmt.Println(algo.SumsKth(3, 3))
	fmt.Println(algo.SumsKth(3, 5))
	// Output:
	// [2 1] <nil>
	// [] <nil>
}

func ExampleSumsPalindromic() {
	fmt.Println(algo.SumsPalindromic(5)) // 1+1+1+1+1, 1+3+1, 2+1+2
	// Output: 3 <nil>
}

func ExampleSumsOfTerms() {
	fmt.Println(algo.SumsOfTerms(5, 2)) // 2+3, 3+2
	// Output: 2 <nil>
}

func ExampleSumsUpToTerms() {
	fmt.Println(algo.SumsUpToTerms(3, 2)) // 3, 1+2, 2+1
	// Output: 3 <nil>
}

func ExampleGame2048() {
	board := [][]int{
		{2, 2, 4},
		{0, 0, 0},
		{8, 0, 0},
	}
	play, _ := algo.Game2048(board, 5)
	for _, dir := range play.Moves {
		board, _ = algo.Slide(board, dir)
	}
	fmt.Println(play.Best, "in", len(play.Moves), "moves")
	// Output: 16 in 3 moves
}

func ExampleGame2048Context() {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	_, _, err := algo.Game2048Context(ctx, [][]int{{2, 2}, {4, 8}}, 10, nil)
	fmt.Println(err)
	// Output: context canceled
}
