package setter

import "github.com/algonote/algonote/internal/message"

// AddsUpTo is the promise that an answer exists.
func AddsUpTo(name string) func(need int, lengths []int) error {
	return func(need int, lengths []int) error {
		if total := Sum(lengths); total < need {
			return message.New("the lengths add up to %d, which is less than %s = %d", "길이의 합(%d)이 %s(%d)보다 작습니다", total, name, need)
		}
		return nil
	}
}

// LastEnough is a learner's binary search for the largest number that is enough.
func LastEnough[Number int | int32](lo, hi Number, isEnough func(int) bool) (best int) {
	for lo <= hi {
		if mid := (lo + hi) / 2; isEnough(int(mid)) {
			best, lo = int(mid), mid+1
		} else {
			hi = mid - 1
		}
	}
	return best
}
