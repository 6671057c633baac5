package hanoi

import (
	"fmt"

	"github.com/algonote/algonote/kit"
)

// A form is a way to write the recursion. Both make the same moves.
type form int

const (
	threeCalls form = iota // the largest disc moves in a call of its own
	twoCalls               // it moves in place
)

var formNames = []string{threeCalls: "세 번 호출 (원문)", twoCalls: "두 번 호출"}

func (form form) solve(n int) { form.hanoi(n, 1, 2, 3) }

// hanoi makes the calls of the lesson's program. The player also moves the discs.
func (form form) hanoi(num, from, by, to int) {
	defer kit.Call("hanoi", num, from, by, to)()
	if num == 1 {
		return
	}
	form.hanoi(num-1, from, to, by)
	if form == threeCalls {
		form.hanoi(1, from, by, to)
	}
	form.hanoi(num-1, by, from, to)
}

func describeCall(args []int) (label, note string) {
	return fmt.Sprintf("(%d,%d,%d,%d)", args[0], args[1], args[2], args[3]),
		fmt.Sprintf("원판 %d개를 %d번 기둥에서 %d번 기둥으로", args[0], args[1], args[3])
}
