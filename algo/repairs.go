package algo

import (
	"container/heap"
	"errors"
	"fmt"
)

// A RepairCommand is a line of problem 900005: new, raise, move, cancel, ask, call or urgent.
type RepairCommand struct {
	Name string
	A, B int
}

// RepairAnswers runs the commands on benches numbered from 1, and returns the
// answers to ask, call and urgent. The complexity is O(benches + commands × log² commands).
func RepairAnswers(benches int, commands []RepairCommand) (answers []int, err error) {
	if err := inRange("the number of benches", benches, 1, 1_000_000); err != nil {
		return nil, err
	}
	var shop repairShop
	piles := make([]*repairPile, benches+1)
	for i := range piles {
		piles[i] = new(repairPile)
	}
	for _, c := range commands {
		if err := c.check(benches); err != nil {
			return nil, err
		}
		switch c.Name {
		case "new":
			shop.jobs = append(shop.jobs, repairJob{})
			shop.put(len(shop.jobs), c.B, piles[c.A])
			shop.announce(piles[c.A])
		case "raise":
			piles[c.A].bonus += c.B
			shop.announce(piles[c.A])
		case "move":
			if c.A != c.B {
				piles[c.A], piles[c.B] = shop.merge(piles[c.A], piles[c.B])
			}
		case "cancel":
			shop.remove(c.A)
		case "ask":
			answers = append(answers, shop.urgency(c.A))
		case "call":
			answers = append(answers, shop.remove(shop.first(&piles[c.A].ranks, piles[c.A].bonus)))
		case "urgent":
			answers = append(answers, shop.remove(shop.first(&shop.leaders, 0)))
		}
	}
	return answers, nil
}

func (c RepairCommand) check(benches int) error {
	switch c.Name {
	case "new", "raise":
		return errors.Join(inRange("a bench", c.A, 1, benches), inRange("an urgency", c.B, 1, 1_000_000_000))
	case "move":
		return errors.Join(inRange("a bench", c.A, 1, benches), inRange("a bench", c.B, 1, benches))
	case "call":
		return inRange("a bench", c.A, 1, benches)
	case "cancel", "ask", "urgent":
		return nil
	}
	return fmt.Errorf("algo: %q is no command of the repair shop", c.Name)
}

// A repairPile holds the jobs of a bench. Each is more urgent than its rank by the bonus.
type repairPile struct {
	ranks rankHeap
	bonus int
}

type repairJob struct {
	pile *repairPile // nil once it is gone
	base int
}

type repairShop struct {
	jobs    []repairJob
	leaders rankHeap // the first job of each pile, among outdated entries
}

func (s *repairShop) urgency(job int) int {
	if job < 1 || job > len(s.jobs) || s.jobs[job-1].pile == nil {
		return -1
	}
	return s.jobs[job-1].base + s.jobs[job-1].pile.bonus
}

func (s *repairShop) put(job, urgency int, pile *repairPile) {
	s.jobs[job-1] = repairJob{pile, urgency - pile.bonus}
	heap.Push(&pile.ranks, rank{urgency - pile.bonus, job})
}

// first drops the outdated entries from the top, and returns the job there or -1.
func (s *repairShop) first(ranks *rankHeap, bonus int) int {
	for len(*ranks) > 0 {
		if top := (*ranks)[0]; s.urgency(top.number) == top.size+bonus {
			return top.number
		}
		heap.Pop(ranks)
	}
	return -1
}

func (s *repairShop) announce(pile *repairPile) {
	if job := s.first(&pile.ranks, pile.bonus); job > 0 {
		heap.Push(&s.leaders, rank{s.urgency(job), job})
	}
}

func (s *repairShop) remove(job int) int {
	if s.urgency(job) > 0 {
		pile := s.jobs[job-1].pile
		s.jobs[job-1].pile = nil
		s.announce(pile)
	}
	return job
}

// merge pours the smaller pile into the larger. No urgency changes, so leaders stays right.
func (s *repairShop) merge(a, b *repairPile) (emptied, filled *repairPile) {
	if len(a.ranks) > len(b.ranks) {
		a, b = b, a
	}
	for _, r := range a.ranks {
		if urgency := s.urgency(r.number); urgency > 0 {
			s.put(r.number, urgency, b)
		}
	}
	a.ranks = nil
	return a, b
}
