package subsequences

import (
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// IncreasingPlayer fills the table of increasing subsequences, and traces one back.
var IncreasingPlayer = lesson.Figure{Name: "lis-player", Title: "여기에서 끝나는 가장 긴 길이", Draw: func(f *kit.Frame) {
	a := askSequence(f)
	path := traceIncreasing(f, "수열 a와 표 dp", a)
	lesson.Code(f, "11053", "lis")
	f.Caption("찾은 수를 앞에서부터 읽으면 %s입니다. 길이는 %d입니다.", valuesAt(a, path), len(path))
}}

// The rows of the table.
const (
	valueRow = iota
	lengthRow
)

// traceIncreasing returns the indexes of one longest increasing subsequence.
func traceIncreasing(f *kit.Frame, title string, a []int) (path []int) {
	table := f.Table(title, 2, len(a))
	table.Rows([]string{"a", "dp"})
	for i, value := range a {
		table.Set(valueRow, i, value)
	}
	kit.Step("위 행에 수열을 적었습니다. 아래 행에는 그 수에서 끝나는 가장 긴 길이를 왼쪽부터 채웁니다.").At("dp[i]: a[i]에서 끝나는 최대 길이")
	dp := fillIncreasing(table, a)

	i := slices.Index(dp, slices.Max(dp))
	take := func() {
		path = slices.Insert(path, 0, i)
		table.Paint(valueRow, i, kit.Green)
		table.Paint(lengthRow, i, kit.Green)
	}
	take()
	kit.Step("가장 큰 칸은 dp[%d] = %d입니다. 이것이 답이고, 여기에서 역추적을 시작합니다.", i, dp[i]).At("가장 큰 칸이 답")
	for j := i - 1; j >= 0; j-- {
		if after := a[i]; a[j] < after && dp[j] == dp[i]-1 {
			i = j
			take()
			kit.Step("역추적: 왼쪽에서 %d보다 작고 dp가 %d인 수를 찾습니다. a[%d] = %d입니다.", after, dp[j], j, a[j]).At("가장 큰 칸이 답")
		}
	}
	return path
}

func fillIncreasing(table *kit.Table, a []int) []int {
	dp := make([]int, len(a))
	for i := range a {
		dp[i] = 1
		var smaller []int
		for j := range i {
			if a[j] < a[i] {
				dp[i], smaller = max(dp[i], table.Get(lengthRow, j)+1), append(smaller, j)
			}
		}
		table.Set(lengthRow, i, dp[i])
		// The two cells that the usual mistakes get wrong.
		isAsked := i > 0 && (i == len(a)-1 || slices.Index(a, a[i]) < i)
		switch {
		case isAsked:
			kit.Step("a[%d] = %d에서 끝나는 가장 긴 길이 dp[%[1]d]의 값은 얼마일까요?", i, a[i]).At(placeOf(smaller)).Ask(dp[i])
		case smaller == nil:
			kit.Step("앞에 %d보다 작은 수가 없습니다. 혼자 시작하므로 dp[%d] = 1입니다.", a[i], i).At(placeOf(smaller))
		default:
			kit.Step("앞에서 %d보다 작은 수는 %s입니다. 그중 가장 큰 dp에 1을 더하면 dp[%d] = %d입니다.", a[i], valuesAt(a, smaller), i, dp[i]).At(placeOf(smaller))
		}
	}
	return dp
}

func placeOf(smaller []int) string {
	if smaller == nil {
		return "혼자서도 길이 1"
	}
	return "더 작은 수 뒤에 붙이기"
}

// TailsPlayer keeps only the least last value of each length.
var TailsPlayer = lesson.Figure{Name: "lis-tails", Title: "길이마다 가장 작은 끝 값", Draw: func(f *kit.Frame) {
	a := askSequence(f)
	var tails []int
	source, view := f.Array("수열 a", a), f.Array("tails (인덱스 k는 길이 k + 1)", &tails)
	lesson.Code(f, "11053/tails", "lis")
	for i, x := range a {
		source.Point("x", i)
		k, isThere := slices.BinarySearch(tails, x)
		if i == len(a)-1 && i > 0 {
			kit.Step("마지막 수 x = %d입니다. tails의 몇 번 인덱스에 들어갈까요?", x).At("x 이상인 첫 자리").Ask(k)
		}
		switch view.Mark(k); {
		case k == len(tails):
			tails = append(tails, x)
			kit.Step("%d 이상인 끝 값이 없습니다. 맨 뒤에 붙이면 길이가 %d입니다.", x, k+1).At("길이 늘리기")
		case isThere:
			kit.Step("길이 %d의 끝 값이 이미 %d입니다. 달라지는 것이 없습니다.", k+1, x).At("끝 값 낮추기")
		default:
			before := tails[k]
			tails[k] = x
			kit.Step("%d 이상인 첫 끝 값은 %d입니다. 길이 %d의 끝 값을 %[1]d까지 낮춥니다.", x, before, k+1).At("끝 값 낮추기")
		}
	}
	f.Caption("tails의 길이가 답입니다. 가장 긴 증가하는 부분 수열의 길이는 %d입니다.", len(tails))
}}
