package greedy

import (
	"cmp"
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

type meeting struct {
	start, end int
	name       string
}

func (m meeting) overlaps(other meeting) bool { return m.start < other.end && other.start < m.end }

// A schedule is a list of meetings: those on offer, or those chosen.
type schedule []meeting

func scheduleOf(intervals [][2]int) (s schedule) {
	for i, interval := range intervals {
		s = append(s, meeting{interval[0], interval[1], names[i : i+1]})
	}
	return s
}

// askMeetings starts with meetings that have several best schedules, and on which only one rule finds one.
func askMeetings(f *kit.Frame) schedule {
	return scheduleOf(lesson.IntervalList(f, "회의 (시작-끝)", "0-6 1-3 2-4 3-7 5-8 7-11 8-12 10-13 12-16", len(names), 0))
}

func (s schedule) String() (text string) {
	for _, m := range s {
		text += m.name
	}
	return text
}

func byEnd(a, b meeting) int {
	return cmp.Or(a.end-b.end, a.start-b.start, cmp.Compare(a.name, b.name))
}

func (s schedule) sorted(order func(a, b meeting) int) schedule {
	return slices.SortedStableFunc(slices.Values(s), order)
}

// takenInOrder takes each meeting that overlaps none of those taken.
func (s schedule) takenInOrder() (taken schedule) {
	for _, m := range s {
		if !slices.ContainsFunc(taken, m.overlaps) {
			taken = append(taken, m)
		}
	}
	return taken
}

// best tries each meeting in and out. It counts each call, and each test of two meetings, as a unit of work.
func (s schedule) best(taken schedule) schedule {
	if kit.Count(1); len(s) == 0 {
		return taken
	}
	best := s[1:].best(taken)
	if !slices.ContainsFunc(taken, func(m meeting) bool { kit.Count(1); return m.overlaps(s[0]) }) {
		if with := s[1:].best(append(slices.Clip(taken), s[0])); len(with) > len(best) {
			return with
		}
	}
	return best
}

func showSchedule(f *kit.Frame, title string, all, taken schedule) {
	view := f.Intervals(title, all)
	for i, m := range all {
		if view.Paint(i, kit.Gray); slices.Contains(taken, m) {
			view.Paint(i, kit.Green)
		}
	}
}
