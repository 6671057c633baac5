// tests/promises/record wrote this. Delete a line only with its upgrade step in CHANGELOG.md.

// Package release stops compiling when a released Go name goes or changes.
package release

import (
	"context"
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/charts"
	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/judge/grader"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/kit"
	"io"
	"iter"
	"math/big"
	"math/rand/v2"
	"time"
)

var _ func(need int, lengths []int) (int, error) = algo.CableLength
var _ func(tiling [][]int, k int, x int, y int) error = algo.CheckTiling
var _ func(scores []int) (int, error) = algo.ClimbStairs
var _ func(amount int, coins []int) (int, error) = algo.CoinWays
var _ = (*int)(new(algo.Direction))
var _ = func() func() string { return any(nil).(algo.Direction).String }
var _ = map[bool]int{false: 0, algo.Down == 1: 0}
var _ *algo.Direction = new(algo.Down)
var _ func(board [][]int, moves int) (algo.Play, error) = algo.Game2048
var _ func(board [][]int, moves int) (int, error) = algo.Game2048Brute
var _ func(ctx context.Context, board [][]int, moves int, progress func(done float64)) (algo.Play, algo.Work, error) = algo.Game2048Context
var _ func(n int) (iter.Seq[algo.Move], error) = algo.Hanoi
var _ func(n int) ([]algo.Move, error) = algo.HanoiBrute
var _ func(n int) (*big.Int, error) = algo.HanoiCount
var _ func(n int, k int) (algo.Move, error) = algo.HanoiMove
var _ func(n int, k int) (int, error) = algo.HideAndSeek
var _ func(numbers []int, counts []int) (largest int, smallest int, err error) = algo.InsertOperators
var _ func(capacity int, items [][2]int) (int, error) = algo.Knapsack
var _ = map[bool]int{false: 0, algo.Left == 0: 0}
var _ *algo.Direction = new(algo.Left)
var _ func(a string, b string) (int, error) = algo.LongestCommon
var _ func(values []int) (int, error) = algo.LongestIncreasing
var _ = map[bool]int{false: 0, algo.M == 1000000009: 0}
var _, _ = int64(0) + algo.M, int(0) + algo.M
var _ func(maze [][]int) (int, error) = algo.MazePath[int]
var _ func(maze [][]int8) (int, error) = algo.MazePath[int8]
var _ func(maze [][]int) (int, error) = algo.MazePathBrute
var _ func(values []int, queries []int) ([]bool, error) = algo.Members
var _ = algo.Move{}
var _ *int = &new(algo.Move).Disc
var _ *int = &new(algo.Move).From
var _ *int = &new(algo.Move).To
var _ = map[bool]int{false: 0, algo.NoRepeat == 0: 0}
var _ *algo.Rule = new(algo.NoRepeat)
var _ func(sheet [][]int) (algo.Pieces, error) = algo.Paper[int]
var _ func(sheet [][]int8) (algo.Pieces, error) = algo.Paper[int8]
var _ func(sheet [][]int) (algo.Pieces, error) = algo.PaperBrute
var _ func(sheet [][]int) ([3]int, error) = algo.PaperNine[int]
var _ func(sheet [][]int8) ([3]int, error) = algo.PaperNine[int8]
var _ = map[bool]int{false: 0, algo.Parity == 2: 0}
var _ *algo.Rule = new(algo.Parity)
var _ func(n int, m int) ([][]int, error) = algo.Permutations
var _ = algo.Pieces{}
var _ *int = &new(algo.Pieces).White
var _ *int = &new(algo.Pieces).Gray
var _ = algo.Play{}
var _ *int = &new(algo.Play).Best
var _ *[]algo.Direction = &new(algo.Play).Moves
var _ func(sheet [][]int) (string, error) = algo.Quadtree[int]
var _ func(sheet [][]int8) (string, error) = algo.Quadtree[int8]
var _ func(n int) (int, error) = algo.Queens
var _ func(n int) (int, error) = algo.QueensBrute
var _ = map[bool]int{false: 0, algo.Right == 2: 0}
var _ *algo.Direction = new(algo.Right)
var _ func(box [][]int) (int, error) = algo.RipeningDays[int]
var _ func(box [][]int8) (int, error) = algo.RipeningDays[int8]
var _ = (*int)(new(algo.Rule))
var _ func(need int, heights []int) (int, error) = algo.SawHeight
var _ func(board [][]int, dir algo.Direction) ([][]int, error) = algo.Slide
var _ func(n int) ([]string, error) = algo.Stars
var _ func(n int) (int, error) = algo.StepsToOne
var _ func(sum int, values []int) (int, error) = algo.SubsetsWithSum
var _ func(rule algo.Rule, n int) ([][][]int, error) = algo.SumsBrute
var _ func(rule algo.Rule, n int) ([]*big.Int, error) = algo.SumsExact
var _ func(rule algo.Rule, n int) ([][]*big.Int, error) = algo.SumsExactTable
var _ func(n int, k int) ([]int, error) = algo.SumsKth
var _ func(n int) (int, error) = algo.SumsNoRepeat
var _ func(n int, m int) (int, error) = algo.SumsOfTerms
var _ func(n int) (int, error) = algo.SumsOrdered
var _ func(n int) (int, error) = algo.SumsPalindromic
var _ func(n int) (odd int, even int, err error) = algo.SumsParity
var _ func(n int) (*big.Int, error) = algo.SumsUnordered
var _ func(n int, m int) (int, error) = algo.SumsUpToTerms
var _ func(triangle [][]int) (int, error) = algo.TriangleSum
var _ func(k int, x int, y int) ([][]int, error) = algo.Tromino
var _ func(k int, x int, y int) ([][]int, error) = algo.TrominoBrute
var _ = map[bool]int{false: 0, algo.Unordered == 1: 0}
var _ *algo.Rule = new(algo.Unordered)
var _ = map[bool]int{false: 0, algo.Up == 3: 0}
var _ *algo.Direction = new(algo.Up)
var _ func(n int, start int, edges [][]int) (depthFirst []int, breadthFirst []int, err error) = algo.VisitOrders
var _ = algo.Work{}
var _ *int = &new(algo.Work).Calls
var _ *int = &new(algo.Work).Moves
var _ func(n int, row int, column int) (int, error) = algo.ZOrder
var _ func() = charts.BFSPlayer
var _ func() = charts.BestValueWork
var _ func() = charts.BinarySearchPlayer
var _ func() = charts.BinarySearchWork
var _ func(name string, args ...any) func() = charts.Call
var _ func(run func()) = charts.CallTree
var _ func(count int, largest int) = charts.ChoosingLimits
var _ func(number int) = charts.ChoosingQuestion
var _ func(folder string, functions ...string) = charts.Code
var _ func(part int) = charts.Contents
var _ func() = charts.DFSPlayer
var _ func(board [][]int, moves int) = charts.Game2048Depths
var _ func(board [][]int, moves int) = charts.Game2048Play
var _ func(board [][]int, moves int) = charts.Game2048Player
var _ func(board [][]int, moves int) = charts.Game2048Pruning
var _ func(board [][]int, dir algo.Direction) = charts.Game2048Slide
var _ func(board [][]int, moves int) = charts.Game2048Tree
var _ func(board [][]int, moves int) = charts.Game2048Work
var _ func(problem string, solution any) = charts.Grade
var _ func() = charts.GraphLists
var _ func(first int, last int, run func(n int)) = charts.Growth
var _ func(n int) = charts.HanoiCalls
var _ func(n int) = charts.HanoiIdea
var _ func(n int) = charts.HanoiPlayer
var _ func(n int) = charts.HanoiPuzzle
var _ func(n int) = charts.HanoiRuler
var _ func(n int) = charts.HanoiTree
var _ func() = charts.KnapsackGreedy
var _ func() = charts.KnapsackPlayer
var _ func() = charts.KnapsackPuzzle
var _ func() = charts.KnapsackRow
var _ func() = charts.KnapsackTrace
var _ func() = charts.KnapsackWork
var _ func() = charts.LCSPlayer
var _ func() = charts.LISPlayer
var _ func() = charts.LISPuzzle
var _ func() = charts.LISTails
var _ func(run func(values []int), sliders ...charts.Slider) = charts.Live
var _ func() = charts.MazeLateMarks
var _ func() = charts.MazePainter
var _ func() = charts.MazePaths
var _ func() = charts.MazePlayer
var _ func() = charts.MazeWork
var _ func(sheet [][]int) = charts.PaperCalls
var _ func(sheet [][]int) = charts.PaperCuts
var _ func(sheet [][]int) = charts.PaperOrders
var _ func(sheet [][]int) = charts.PaperPlayer
var _ func(sheet [][]int) = charts.PaperReads
var _ func(sheet [][]int) = charts.PaperTree
var _ func() = charts.PermutationsPlayer
var _ func(problem string) = charts.Practice
var _ func() = charts.QueensBits
var _ func() = charts.QueensCalls
var _ func() = charts.QueensDiagonals
var _ func() = charts.QueensLoops
var _ func() = charts.QueensPlayer
var _ func() = charts.QueensPuzzle
var _ func() = charts.SawPlayer
var _ func() = charts.SawPuzzle
var _ func() = charts.SawYield
var _ = charts.Slider{}
var _ *string = &new(charts.Slider).Name
var _ *int = &new(charts.Slider).Min
var _ *int = &new(charts.Slider).Max
var _ *int = &new(charts.Slider).Value
var _ func() = charts.StairsPlayer
var _ func() = charts.StairsPuzzle
var _ func() = charts.SubsequencesWork
var _ func(rule algo.Rule, n int) = charts.SumsCalls
var _ func(n int) = charts.SumsCompare
var _ func(n int) = charts.SumsCompareGrowth
var _ func(rule algo.Rule, n int) = charts.SumsFar
var _ func(rule algo.Rule, n int) = charts.SumsGrowth
var _ func(rule algo.Rule, n int) = charts.SumsHeatmap
var _ func(rule algo.Rule, n int) = charts.SumsList
var _ func(n int) = charts.SumsOrderedList
var _ func(n int) = charts.SumsOrderedPlayer
var _ func(n int) = charts.SumsOrderedTree
var _ func(rule algo.Rule, n int) = charts.SumsPlayer
var _ func(rule algo.Rule, n int) = charts.SumsTree
var _ func(n int) = charts.ToOneCalls
var _ func(n int) = charts.ToOneGreedy
var _ func(n int) = charts.ToOnePlayer
var _ func() = charts.TomatoPlayer
var _ func() = charts.TomatoWork
var _ func(k int) = charts.TrominoCalls
var _ func(k int, x int, y int) = charts.TrominoPlayer
var _ func(k int, x int, y int) = charts.TrominoSplit
var _ func(k int, x int, y int) = charts.TrominoTiling
var _ func(k int, x int, y int) = charts.TrominoTree
var _ = problem.CheckOptions{}
var _ *uint64 = &new(problem.CheckOptions).Seed
var _ *time.Duration = &new(problem.CheckOptions).TimeLimit
var _ *func(problem.Progress) = &new(problem.CheckOptions).Progress
var _ func(name string) (*problem.Problem, error) = judge.Find
var _ = problem.Message{}
var _ = func() func() string { return (*problem.Message)(nil).Error }
var _ = func() func() string { return (*problem.Message)(nil).Korean }
var _ = func() func() ([]byte, error) { return (*problem.Message)(nil).MarshalJSON }
var _ = func() func(data []byte) error { return (*problem.Message)(nil).UnmarshalJSON }
var _ = func() func() []error { return (*problem.Message)(nil).Unwrap }
var _ = problem.Problem{}
var _ *int = &new(problem.Problem).Number
var _ *string = &new(problem.Problem).Name
var _ **problem.Message = &new(problem.Problem).Title
var _ = func() func(input string) ([]any, error) { return (*problem.Problem)(nil).Arguments }
var _ = func() func(ctx context.Context, command []string, options problem.CheckOptions) (problem.Report, error) {
	return (*problem.Problem)(nil).Check
}
var _ = func() func(solution any) (problem.Report, error) { return (*problem.Problem)(nil).Grade }
var _ = func() func(w io.Writer, r io.Reader) error { return (*problem.Problem)(nil).Solve }
var _ = func() func() error { return (*problem.Problem)(nil).Verify }
var _ = func() func(moves int) (*problem.Problem, error) { return (*problem.Problem)(nil).WithMoves }
var _ func() []*problem.Problem = judge.Problems
var _ = problem.Progress{}
var _ *int = &new(problem.Progress).Passed
var _ *int = &new(problem.Progress).Total
var _ *bool = &new(problem.Progress).Shrinking
var _ = problem.Report{}
var _ *problem.Verdict = &new(problem.Report).Verdict
var _ **problem.Message = &new(problem.Report).Reason
var _ *int = &new(problem.Report).Passed
var _ *int = &new(problem.Report).Total
var _ *string = &new(problem.Report).Input
var _ *string = &new(problem.Report).Expected
var _ *string = &new(problem.Report).Actual
var _ *int = &new(problem.Report).Line
var _ *string = &new(problem.Report).Stderr
var _ **problem.Message = &new(problem.Report).Remark
var _ *int = &new(problem.Report).SourceLine
var _ *string = &new(problem.Report).Source
var _ *string = &new(problem.Report).Prints
var _ *time.Duration = &new(problem.Report).Time
var _ *int64 = &new(problem.Report).Memory
var _ = (*string)(new(problem.Verdict))
var _ func() = grader.Main
var _ func(path string, system string) error = grader.Save
var _ = map[bool]int{false: 0, problem.Accepted == "accepted": 0}
var _ *problem.Verdict = new(problem.Accepted)
var _ = map[bool]int{false: 0, problem.CompileError == "compile-error": 0}
var _ *problem.Verdict = new(problem.CompileError)
var _ func(rows int, columns int, cell problem.Number) problem.Shape = problem.Digits[int, int]
var _ func(rows string, columns string, cell problem.Number) problem.Shape = problem.Digits[string, string]
var _ func(count int, nodes int, extra ...problem.Number) problem.Shape = problem.Edges[int, int]
var _ func(count string, nodes string, extra ...problem.Number) problem.Shape = problem.Edges[string, string]
var _ func(rows int, columns int, cell problem.Number) problem.Shape = problem.Grid[int, int]
var _ func(rows string, columns string, cell problem.Number) problem.Shape = problem.Grid[string, string]
var _ func(name string, low int, high int) problem.Number = problem.Int[int, int]
var _ func(name string, low string, high string) problem.Number = problem.Int[string, string]
var _ func(numbers ...problem.Number) problem.Shape = problem.Line
var _ func(length int, value problem.Number) problem.Shape = problem.List[int]
var _ func(length string, value problem.Number) problem.Shape = problem.List[string]
var _ = map[bool]int{false: 0, problem.Lowercase == "abcdefghijklmnopqrstuvwxyz": 0}
var _ = map[bool]int{false: 0, problem.MemoryLimit == "memory-limit": 0}
var _ *problem.Verdict = new(problem.MemoryLimit)
var _ func(spec problem.Spec) *problem.Problem = problem.New
var _ = map[bool]int{false: 0, problem.NotSolved == "not-solved": 0}
var _ *problem.Verdict = new(problem.NotSolved)
var _ = problem.Number{}
var _ = func() func() problem.Number { return any(nil).(problem.Number).OrZero }
var _ = func() func(base int) problem.Number { return any(nil).(problem.Number).PowerOf }
var _ = func() func(low int, high int) problem.Number { return any(nil).(problem.Number).Reads }
var _ = map[bool]int{false: 0, problem.OutputLimit == "output-limit": 0}
var _ *problem.Verdict = new(problem.OutputLimit)
var _ func(count problem.Number, numbers ...problem.Number) problem.Shape = problem.Queries
var _ func(count int, numbers ...problem.Number) problem.Shape = problem.Rows[int]
var _ func(count string, numbers ...problem.Number) problem.Shape = problem.Rows[string]
var _ = map[bool]int{false: 0, problem.RuntimeError == "runtime-error": 0}
var _ *problem.Verdict = new(problem.RuntimeError)
var _ = problem.Spec{}
var _ *string = &new(problem.Spec).Name
var _ *string = &new(problem.Spec).Title
var _ *[]problem.Shape = &new(problem.Spec).Input
var _ *any = &new(problem.Spec).Solution
var _ *string = &new(problem.Spec).Statement
var _ *[]string = &new(problem.Spec).Samples
var _ *[]string = &new(problem.Spec).Hints
var _ *time.Duration = &new(problem.Spec).TimeLimit
var _ *int = &new(problem.Spec).MemoryLimit
var _ *any = &new(problem.Spec).Print
var _ *bool = &new(problem.Spec).ExactLines
var _ *any = &new(problem.Spec).Check
var _ *any = &new(problem.Spec).Valid
var _ *func(random *rand.Rand) []string = &new(problem.Spec).Cases
var _ *bool = &new(problem.Spec).OnlyCases
var _ *map[string]any = &new(problem.Spec).Wrong
var _ = map[bool]int{false: 0, problem.TimeLimit == "time-limit": 0}
var _ *problem.Verdict = new(problem.TimeLimit)
var _ func(rows int, cell problem.Number) problem.Shape = problem.Triangle[int]
var _ func(rows string, cell problem.Number) problem.Shape = problem.Triangle[string]
var _ = map[bool]int{false: 0, problem.Unjudged == "unjudged": 0}
var _ *problem.Verdict = new(problem.Unjudged)
var _ = map[bool]int{false: 0, problem.Uppercase == "ABCDEFGHIJKLMNOPQRSTUVWXYZ": 0}
var _ = []problem.Shape{problem.Word("a", 1, 2, "b"), problem.Word("a", "n", "n", "b")}
var _ = map[bool]int{false: 0, problem.WrongAnswer == "wrong-answer": 0}
var _ *problem.Verdict = new(problem.WrongAnswer)
var _ = kit.Array{}
var _ = func() func(indexes ...int) { return (*kit.Array)(nil).Mark }
var _ = func() func(index int, colour kit.Colour) { return (*kit.Array)(nil).Paint }
var _ = func() func(name string, index int) { return (*kit.Array)(nil).Point }
var _ = map[bool]int{false: 0, kit.Blue == "blue": 0}
var _ *kit.Colour = new(kit.Blue)
var _ func(name string, args ...any) (leave func()) = kit.Call
var _ = (*string)(new(kit.Colour))
var _ func(count int) string = kit.Commas
var _ func(work int) = kit.Count
var _ func(reason string) = kit.Cut
var _ = map[bool]int{false: 0, kit.Dark == "dark": 0}
var _ *kit.Colour = new(kit.Dark)
var _ func(title string, draw func(f *kit.Frame)) = kit.Figure
var _ func() = kit.Found
var _ = kit.Frame{}
var _ = func() func(title string, slice any) *kit.Array { return (*kit.Frame)(nil).Array }
var _ = func() func(title string, axis string, at any) *kit.Plot { return (*kit.Frame)(nil).Bars }
var _ = func() func(title string) *kit.CallTree { return (*kit.Frame)(nil).Calls }
var _ = func() func(label string, start [][]int, looks ...kit.Look) ([][]int, *kit.Grid) {
	return (*kit.Frame)(nil).Canvas
}
var _ = func() func(format string, args ...any) { return (*kit.Frame)(nil).Caption }
var _ = func() func(title string, chart interface {
	JSON() map[string]any
	Validate()
}) {
	return (*kit.Frame)(nil).Chart
}
var _ = func() func(label string, options ...string) int { return (*kit.Frame)(nil).Choice }
var _ = func() func(language string, source string) { return (*kit.Frame)(nil).Code }
var _ = func() func(title string, nodes any, edges any) *kit.Graph { return (*kit.Frame)(nil).Graph }
var _ = func() func(title string, rows any, looks ...kit.Look) *kit.Grid { return (*kit.Frame)(nil).Grid }
var _ = func() func(title string, axis string, sizes []int) *kit.Growth { return (*kit.Frame)(nil).Growth }
var _ = func() func(title string, rows any) *kit.Heatmap { return (*kit.Frame)(nil).Heatmap }
var _ = func() func(label string, value int, low int, high int) int { return (*kit.Frame)(nil).Int }
var _ = func() func(label string, values ...int) []int { return (*kit.Frame)(nil).Ints }
var _ = func() func(title string, axis string, at any) *kit.Plot { return (*kit.Frame)(nil).Lines }
var _ = func() func(title string, slice any) { return (*kit.Frame)(nil).List }
var _ = func() func() func() { return (*kit.Frame)(nil).More }
var _ = func() func(format string, args ...any) { return (*kit.Frame)(nil).Refuse }
var _ = func() func(title string, length int) kit.Row { return (*kit.Frame)(nil).Row }
var _ = func() func() { return (*kit.Frame)(nil).Stack }
var _ = func() func(label string, on bool) bool { return (*kit.Frame)(nil).Switch }
var _ = func() func(title string, rows int, columns int) *kit.Table { return (*kit.Frame)(nil).Table }
var _ = func() func(label string, text string) string { return (*kit.Frame)(nil).Text }
var _ = func() func(title string, root *kit.Node) *kit.Tree { return (*kit.Frame)(nil).Tree }
var _ = map[bool]int{false: 0, kit.Gap == -9223372036854775808: 0}
var _, _ = int64(0) + kit.Gap, int(0) + kit.Gap
var _ func(p *problem.Problem, solution any) = kit.Grade
var _ = kit.Graph{}
var _ = func() func() { return (*kit.Graph)(nil).Directed }
var _ = func() func(node any) { return (*kit.Graph)(nil).Mark }
var _ = func() func(node any, colour kit.Colour) { return (*kit.Graph)(nil).Paint }
var _ = func() func(from any, to any, colour kit.Colour) { return (*kit.Graph)(nil).PaintEdge }
var _ = func() func(node any, value any) { return (*kit.Graph)(nil).Write }
var _ = map[bool]int{false: 0, kit.Gray == "gray": 0}
var _ *kit.Colour = new(kit.Gray)
var _ = map[bool]int{false: 0, kit.Green == "green": 0}
var _ *kit.Colour = new(kit.Green)
var _ = kit.Grid{}
var _ = func() func(labels any) { return (*kit.Grid)(nil).Columns }
var _ = func() func(row int, column int, value any) { return (*kit.Grid)(nil).Label }
var _ = func() func(row int, column int) { return (*kit.Grid)(nil).Mark }
var _ = func() func(row int, column int, colour kit.Colour) { return (*kit.Grid)(nil).Paint }
var _ = func() func(labels any) { return (*kit.Grid)(nil).Rows }
var _ = func() func(row int, column int, value any) { return (*kit.Grid)(nil).Write }
var _ = kit.Growth{}
var _ = func() func(name string, run func(n int)) *kit.Growth { return (*kit.Growth)(nil).Add }
var _ = func() func(on bool) *kit.Growth { return (*kit.Growth)(nil).Log }
var _ = kit.Heatmap{}
var _ = func() func(name string) { return (*kit.Heatmap)(nil).Axis }
var _ = func() func(labels any) { return (*kit.Heatmap)(nil).Columns }
var _ = func() func(on bool) { return (*kit.Heatmap)(nil).Log }
var _ = func() func() (row int, column int, ok bool) { return (*kit.Heatmap)(nil).Picked }
var _ = func() func(labels any) { return (*kit.Heatmap)(nil).Rows }
var _ func(p *problem.Problem, draw any) *problem.Problem = kit.Illustrate
var _ = kit.Look{}
var _ *string = &new(kit.Look).Name
var _ *string = &new(kit.Look).Text
var _ *kit.Colour = &new(kit.Look).Colour
var _ = kit.Moment{}
var _ = func() func(answer any) kit.Moment { return any(nil).(kit.Moment).Ask }
var _ = func() func(place string) kit.Moment { return any(nil).(kit.Moment).At }
var _ = kit.Node{}
var _ *string = &new(kit.Node).Label
var _ *string = &new(kit.Node).Note
var _ *bool = &new(kit.Node).Marked
var _ *[]*kit.Node = &new(kit.Node).Children
var _ = map[bool]int{false: 0, kit.Orange == "orange": 0}
var _ *kit.Colour = new(kit.Orange)
var _ = kit.Plot{}
var _ = func() func(name string, values any) *kit.Plot { return (*kit.Plot)(nil).Add }
var _ = func() func(other *kit.Plot) *kit.Plot { return (*kit.Plot)(nil).Beside }
var _ = func() func(on bool) *kit.Plot { return (*kit.Plot)(nil).Log }
var _ = func() func() *kit.Plot { return (*kit.Plot)(nil).Stacked }
var _ = func() func(name string) *kit.Plot { return (*kit.Plot)(nil).Unit }
var _ func(p *problem.Problem) = kit.Practice
var _ = map[bool]int{false: 0, kit.Purple == "purple": 0}
var _ *kit.Colour = new(kit.Purple)
var _ = map[bool]int{false: 0, kit.Red == "red": 0}
var _ *kit.Colour = new(kit.Red)
var _ func(value int) int = kit.Return[int]
var _ = kit.Row{}
var _ = func() func(labels any) { return any(nil).(kit.Row).Columns }
var _ = func() func(i int) int { return any(nil).(kit.Row).Get }
var _ = func() func(i int) { return any(nil).(kit.Row).Mark }
var _ = func() func(i int, colour kit.Colour) { return any(nil).(kit.Row).Paint }
var _ = func() func(i int, value int) { return any(nil).(kit.Row).Set }
var _ func(first int, last int) []int = kit.Span
var _ func(format string, args ...any) kit.Moment = kit.Step
var _ = kit.Table{}
var _ = func() func(labels any) { return (*kit.Table)(nil).Columns }
var _ = func() func(row int, column int) int { return (*kit.Table)(nil).Get }
var _ = func() func(row int, column int) { return (*kit.Table)(nil).Mark }
var _ = func() func(row int, column int, colour kit.Colour) { return (*kit.Table)(nil).Paint }
var _ = func() func() (row int, column int, ok bool) { return (*kit.Table)(nil).Picked }
var _ = func() func(labels any) { return (*kit.Table)(nil).Rows }
var _ = func() func(row int, column int, value int) { return (*kit.Table)(nil).Set }
