package algo

import "errors"

// A Move takes one disc from the top of a peg to another. Pegs are numbered
// 1 to 3, and discs from 1, the smallest.
type Move struct{ Disc, From, To int }

// A HanoiForm is a way to write the recursion.
type HanoiForm int

// Both forms make the same moves.
const (
	ThreeCalls HanoiForm = iota // the largest disc moves in a call of its own: 3·2^(n−1) − 2 calls
	TwoCalls                    // the largest disc moves in place: 2^n − 1 calls
)

// HanoiTaught moves n discs from peg 1 to peg 3 in O(2^n) time, for n up to 30.
// It reports calls of hanoi(num, from, by, to) and the act move(from, to).
func HanoiTaught(n int, form HanoiForm, observe Observer) (Work, error) {
	if err := errors.Join(inRange("n", n, 1, 30), inRange("form", int(form), int(ThreeCalls), int(TwoCalls))); err != nil {
		return Work{}, err
	}
	r := &run{observe: observe}
	if form == ThreeCalls {
		r.hanoi(n, 1, 2, 3)
	} else {
		r.hanoi2(n, 1, 2, 3)
	}
	return r.Work, nil
}

func (r *run) hanoi(num, from, by, to int) {
	if !r.enter("hanoi", num, from, by, to) {
		return
	}
	defer r.leave()
	if num == 1 {
		r.move(from, to)
		return
	}
	r.hanoi(num-1, from, to, by)
	r.hanoi(1, from, by, to)
	r.hanoi(num-1, by, from, to)
}

func (r *run) hanoi2(num, from, by, to int) {
	if !r.enter("hanoi", num, from, by, to) {
		return
	}
	defer r.leave()
	if num == 1 {
		r.move(from, to)
		return
	}
	r.hanoi2(num-1, from, to, by)
	r.move(from, to)
	r.hanoi2(num-1, by, from, to)
}

func (r *run) move(from, to int) {
	r.Moves++
	r.act("move", from, to)
}
