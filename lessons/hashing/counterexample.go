package hashing

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
)

// mostDrawn is the longest list that is drawn.
const mostDrawn = 12

// showColumn draws numbered names one under another, in green if they are chosen.
func showColumn(f *kit.Frame, title string, names []string, isChosen func(i int) bool) {
	view := f.Grid(title, slices.Collect(slices.Chunk(names, 1)))
	view.Rows(kit.Span(1, len(names)))
	for i := range names {
		if isChosen(i) {
			view.Paint(i, 0, kit.Green)
		}
	}
}

func drawNumbers(f *kit.Frame, names, queries []string) {
	if len(names) <= mostDrawn {
		showColumn(f, "도감: 초록은 질문에 나온 것", names, func(i int) bool {
			return slices.Contains(queries, names[i]) || slices.Contains(queries, fmt.Sprint(i+1))
		})
	}
}

func drawLists(f *kit.Frame, first, second []string) {
	if max(len(first), len(second)) <= mostDrawn {
		showColumn(f, "첫째 명단: 초록은 양쪽에 있는 이름", first, func(i int) bool { return slices.Contains(second, first[i]) })
		showColumn(f, "둘째 명단", second, func(i int) bool { return slices.Contains(first, second[i]) })
	}
}

// showGroups draws a row for each key, in their order.
func showGroups(f *kit.Frame, title string, groups map[string][]string) {
	keys := slices.Sorted(maps.Keys(groups))
	var rows [][]string
	for _, key := range keys {
		rows = append(rows, groups[key])
	}
	f.Grid(title, rows).Rows(keys)
}

func drawExtensions(f *kit.Frame, files []string) {
	if len(files) > mostDrawn {
		return
	}
	groups := map[string][]string{}
	for _, name := range files {
		_, extension, _ := strings.Cut(name, ".")
		groups[extension] = append(groups[extension], name)
	}
	showGroups(f, "확장자마다 모은 파일", groups)
}

func drawChoices(f *kit.Frame, items [][2]string) {
	if len(items) == 0 || len(items) > mostDrawn {
		return
	}
	groups := map[string][]string{}
	for _, item := range items {
		if groups[item[1]] == nil {
			groups[item[1]] = []string{"안 입음"}
		}
		groups[item[1]] = append(groups[item[1]], item[0])
	}
	showGroups(f, "종류마다 고를 수 있는 것", groups)
}
