package kit_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/algonote/algonote/kit"
)

func ExampleFrame_Graph() {
	type road struct{ from, to, length int }
	roads := []road{{1, 2, 7}, {1, 2, 4}, {1, 3, 9}, {2, 3, 2}}
	kit.Figure("최단 거리", func(f *kit.Frame) {
		g := f.Graph("도로", kit.Span(1, 3), roads)
		g.Directed()
		distance := []int{1: 0, 2: math.MaxInt, 3: math.MaxInt}
		for node := 1; node <= 3; node++ {
			g.Label(node, distance[node])
		}
		for _, r := range roads {
			distance[r.to] = min(distance[r.to], distance[r.from]+r.length)
			g.Edge(r.from, r.to, r.length).Mark()
			g.Write(r.to, distance[r.to])
			kit.Step("%d번에서 %d번으로 가 봅니다.", r.from, r.to)
		}
		fmt.Println(distance[1:])
	})
	// Output: [0 4 6]
}

func ExampleFrame_Heap() {
	kit.Figure("힙에 넣기", func(f *kit.Frame) {
		heap := []int{2, 5, 7}
		view := f.Heap("최소 힙", &heap)
		heap = append(heap, 1)
		kit.Step("끝에 넣습니다.")
		for i := len(heap) - 1; i > 0 && heap[i] < heap[(i-1)/2]; i = (i - 1) / 2 {
			heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
			view.Mark(i, (i-1)/2)
			kit.Step("부모보다 작으므로 바꿉니다.")
		}
		fmt.Println(heap)
	})
	// Output: [1 2 7 5]
}

func ExampleBinaryTree() {
	left, right := map[rune]rune{'A': 'B'}, map[rune]rune{'A': 'C', 'B': 'D'}
	kit.Figure("중위 순회", func(f *kit.Frame) {
		view := kit.BinaryTree(f, "트리", new('A'), func(n rune) (any, rune, rune) { return n, left[n], right[n] })
		var visit func(n rune)
		visit = func(n rune) {
			if n != 0 {
				visit(left[n])
				view.Paint(n, kit.Blue)
				kit.Step("%c를 출력합니다.", n)
				fmt.Printf("%c", n)
				visit(right[n])
			}
		}
		visit('A')
	})
	// Output: BDAC
}

func ExampleFrame_StackOf() {
	kit.Figure("괄호", func(f *kit.Frame) {
		var open []rune
		f.StackOf("닫히지 않은 괄호", &open)
		for _, c := range f.Text("괄호", "(()(") {
			if c == ')' && len(open) > 0 && open[len(open)-1] == '(' {
				open = open[:len(open)-1]
			} else {
				open = append(open, c)
			}
			kit.Step("%c를 읽습니다.", c)
		}
		fmt.Println(string(open))
	})
	// Output: ((
}

func ExampleFrame_Queue() {
	kit.Figure("카드", func(f *kit.Frame) {
		cards := kit.Span(1, f.Int("장수", 6, 1, 12))
		view := f.Queue("남은 카드", &cards)
		for len(cards) > 1 {
			cards = append(cards[2:], cards[1])
			view.Mark(len(cards) - 1)
			kit.Step("한 장을 버리고 다음 장을 뒤로 보냅니다.")
		}
		fmt.Println(cards)
	})
	// Output: [4]
}

func ExampleFrame_Map() {
	kit.Figure("글자 세기", func(f *kit.Frame) {
		counts := map[rune]int{}
		view := f.Map("나온 횟수", counts)
		for _, c := range f.Text("낱말", "banana") {
			counts[c]++
			view.Mark(c)
			kit.Step("%c를 셉니다.", c)
		}
		fmt.Println(counts['a'])
	})
	// Output: 3
}

func ExampleFrame_Intervals() {
	kit.Figure("회의실 배정", func(f *kit.Frame) {
		meetings, free := [][2]int{{0, 6}, {5, 7}, {1, 4}}, 0
		view := f.Intervals("회의", meetings)
		slices.SortFunc(meetings, func(a, b [2]int) int { return cmp.Or(a[1]-b[1], a[0]-b[0]) })
		kit.Step("끝나는 순서로 정렬합니다.")
		for i, meeting := range meetings {
			if meeting[0] >= free {
				free = meeting[1]
				view.Paint(i, kit.Green)
				view.Point("끝", free)
				kit.Step("%d번 회의를 고릅니다.", i)
				fmt.Print(meeting)
			}
		}
	})
	// Output: [1 4][5 7]
}

func ExampleGrid_Piece() {
	kit.Figure("로봇", func(f *kit.Frame) {
		row, column, direction := 0, 0, 1
		f.Grid("방", []string{"...", "..."}).Piece("로봇", &row, &column).Facing(&direction)
		column += 2
		kit.Step("두 칸 나아갑니다.")
		direction = 2
		kit.Step("오른쪽으로 돕니다.")
		fmt.Println(row, column, direction)
	})
	// Output: 0 2 2
}
