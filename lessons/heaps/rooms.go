package heaps

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const mostClasses = 10

type class struct {
	start, end int
	room       string
}

// Rooms gives each class the room that is free first, as the model solutions do.
var Rooms = lesson.Figure{Name: "heap-rooms", Title: "가장 먼저 비는 강의실에 넣기", Draw: func(f *kit.Frame) {
	classes := byStart(lesson.IntervalList(f, "수업 (시작-끝)", "0-4 1-7 2-5 4-9 7-12 9-11", mostClasses, 1))
	var ends heap
	view, tree := f.Intervals("수업과 강의실", classes), f.Heap("ends: 강의실이 비는 시각", &ends.values)
	lesson.Code(f, "11000", "fewestRooms")
	view.Point("지금", classes[0].start)
	kit.Step("수업을 시작 시각 순으로 정렬했습니다.").At("시작이 이른 순")

	var freeAt []int // by room
	for i, c := range classes {
		view.Mark(i)
		view.Point("지금", c.start)
		room := len(freeAt)
		switch {
		case i == 0:
			kit.Step("첫 수업입니다. 강의실을 하나 엽니다.").At("루트만 확인")
		case ends.values[0] > c.start:
			tree.Mark(0)
			kit.Step("가장 먼저 비는 강의실도 %d에야 빕니다. 지금은 %d이므로 강의실을 새로 엽니다.", ends.values[0], c.start).At("루트만 확인")
		default:
			tree.Mark(0)
			room = slices.Index(freeAt, ends.values[0])
			kit.Step("%d ≤ %d이므로 %d호가 비어 있습니다. 루트를 꺼내고 그 강의실을 다시 씁니다.", ends.values[0], c.start, room+1).At("루트만 확인")
			ends.pop()
		}
		freeAt = assign(view, classes, i, room, freeAt)
		ends.push(c.end)
		view.Mark(i)
		tree.Mark(slices.Index(ends.values, c.end))
		kit.Step("%d호에 배정하고, 끝 시각(%d)을 힙에 넣습니다.", room+1, c.end).At("배정")
	}
	kit.Step("힙의 크기가 답입니다. 강의실은 %d개 필요합니다.", len(ends.values)).At("답")
}}

func byStart(intervals [][2]int) (classes []class) {
	for _, interval := range intervals {
		classes = append(classes, class{interval[0], interval[1], "미정"})
	}
	slices.SortFunc(classes, func(a, b class) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	return classes
}

// assign gives a class a room, which may be the next new one, and returns when each room is free.
func assign(view *kit.Intervals, classes []class, i, room int, freeAt []int) []int {
	if room == len(freeAt) {
		freeAt = append(freeAt, 0)
	}
	freeAt[room], classes[i].room = classes[i].end, fmt.Sprint(room+1, "호")
	view.Paint(i, kit.Hue(room%4)) // the fifth is red, which means a fault
	return freeAt
}

func drawRooms(f *kit.Frame, intervals [][2]int) {
	if len(intervals) > mostClasses {
		return
	}
	classes := byStart(intervals)
	view := f.Intervals("강의실이 가장 적은 배정", classes)
	var freeAt []int
	for i, c := range classes {
		room := slices.IndexFunc(append(freeAt, 0), func(free int) bool { return free <= c.start })
		freeAt = assign(view, classes, i, room, freeAt)
	}
}
