package algo

import (
	"container/heap"
	"fmt"
)

// A QuayCommand is a line of problem 900006: arrive, leave, shift, where or gap.
type QuayCommand struct {
	Name, Ship string
	Length     int
}

// QuayAnswers runs the commands on a quay whose cells are numbered from 1 to length,
// and returns the answers to where and gap. The complexity is O(commands × log commands).
func QuayAnswers(length int, commands []QuayCommand) (answers []int, err error) {
	if err := inRange("the length of the quay", length, 1, 1_000_000_000); err != nil {
		return nil, err
	}
	type ship struct{ at, length int } // at is 0 while it waits, and -1 if it gave up
	var queue []*ship
	ships := map[string]*ship{}
	gaps := quayGaps{endOf: map[int]int{}, startOf: map[int]int{}}
	gaps.add(1, length+1)
	for _, c := range commands {
		switch s := ships[c.Ship]; c.Name {
		case "arrive":
			if err := inRange("the length of a ship", c.Length, 1, length); err != nil {
				return nil, err
			}
			if s == nil {
				s = &ship{length: c.Length}
				ships[c.Ship], queue = s, append(queue, s)
			}
		case "leave":
			if s != nil {
				if s.at > 0 {
					gaps.add(gaps.takeAround(s.at, s.at+s.length))
				}
				s.at = -1
				delete(ships, c.Ship)
			}
		case "shift":
			if s != nil && s.at > 0 {
				start, end := gaps.takeAround(s.at, s.at+s.length)
				s.at = start
				gaps.add(start+s.length, end)
			}
		case "where":
			if s == nil {
				s = &ship{at: -1}
			}
			answers = append(answers, s.at)
		case "gap":
			answers = append(answers, gaps.longest().size)
		default:
			return nil, fmt.Errorf("algo: %q is no command of the quay", c.Name)
		}
		for ; len(queue) > 0; queue = queue[1:] {
			s, gap := queue[0], gaps.longest()
			if s.at < 0 {
				continue
			}
			if s.length > gap.size {
				break
			}
			start, end := gap.number, gap.number+gap.size
			gaps.remove(start, end)
			s.at = start + (gap.size-s.length)/2
			gaps.add(start, s.at)
			gaps.add(s.at+s.length, end)
		}
	}
	return answers, nil
}

// quayGaps are the runs of free cells, each from its start to just before its end.
type quayGaps struct {
	endOf, startOf map[int]int
	ranks          rankHeap // lengths and starts, among outdated ones
}

func (g *quayGaps) add(start, end int) {
	if start < end {
		g.endOf[start], g.startOf[end] = end, start
		heap.Push(&g.ranks, rank{end - start, start})
	}
}

func (g *quayGaps) remove(start, end int) {
	delete(g.endOf, start)
	delete(g.startOf, end)
}

// takeAround removes the gaps that touch a span, and returns the span with them.
func (g *quayGaps) takeAround(start, end int) (int, int) {
	if before, found := g.startOf[start]; found {
		g.remove(before, start)
		start = before
	}
	if after, found := g.endOf[end]; found {
		g.remove(end, after)
		end = after
	}
	return start, end
}

func (g *quayGaps) longest() rank {
	for len(g.ranks) > 0 {
		if top := g.ranks[0]; g.endOf[top.number] == top.number+top.size {
			return top
		}
		heap.Pop(&g.ranks)
	}
	return rank{}
}
