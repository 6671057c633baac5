package algo

import (
	"reflect"
	"slices"
	"testing"
)

func TestSlideFollowsTheRules(t *testing.T) {
	for _, line := range [][2][]int{
		{{2, 2, 2, 0}, {4, 2, 0, 0}},
		{{2, 2, 4, 8}, {4, 4, 8, 0}},
		{{2, 0, 0, 2}, {4, 0, 0, 0}},
		{{2, 2, 2, 2}, {4, 4, 0, 0}},
		{{0, 2, 4, 2}, {2, 4, 2, 0}},
	} {
		board := newGrid(4, 4)
		board[1] = line[0]
		if got, _ := Slide(board, Left); !slices.Equal(got[1], line[1]) {
			t.Errorf("%v slid left is %v, want %v", line[0], got[1], line[1])
		}
	}
	for dir, want := range map[Direction][][]int{
		Left: {{4, 0}, {4, 0}}, Right: {{0, 4}, {0, 4}}, Up: {{2, 2}, {4, 0}}, Down: {{2, 0}, {4, 2}},
	} {
		if got, _ := Slide([][]int{{2, 2}, {4, 0}}, dir); !reflect.DeepEqual(got, want) {
			t.Errorf("%v gives %v, want %v", dir, got, want)
		}
	}
}
