package hashing

import (
	"testing"

	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestAnagramsCollideUnderTheSumAtEverySize(t *testing.T) {
	r := figuretest.Open(t, Buckets.Plain(), nil).Do("_이름", "abc, bca cab abc").Do("_번호를 정하는 법", 1)
	for size := 1; size <= 13; size++ {
		r.Do("_버킷 수", size).Says("이름 3개", "비교를 6번")
	}
	r.Do("_번호를 정하는 법", 0).Says("비교를 3번", "6번입니다")
}

func TestFindPlayerLooksInOneBucket(t *testing.T) {
	// With 7 buckets, a and h both go to 97 % 7.
	r := figuretest.Open(t, FindPlayer.Plain(), nil).Do("_이름", "b a h")
	r.Do("_찾을 이름", "h").Do("step", r.LastStep).Says("비교 2번", "번호는 3")
	r.Do("_찾을 이름", "o").Do("step", r.LastStep).Says("6번 버킷에 없으므로", "2번 했습니다")
}

func TestWorkAndResizingAddUp(t *testing.T) {
	figuretest.Open(t, Work.Plain(), nil).Do("_이름 수", 100).Says("배열 연산 5,050번")
	r := figuretest.Open(t, Resizing.Plain(), nil).Do("_이름 수", 17)
	r.Says("모두 45번").Do("_늘리는 법", 1).Says("모두 57번") // 17 + 4 + 8 + 16, and 12 more
}

func TestCountPlayerCountsKeys(t *testing.T) {
	r := figuretest.Open(t, CountPlayer.Plain(), nil)
	r.Do("step", r.LastStep).Says("파일 6개", "키 3개")
	r.Refuses("_파일", "readme", "점이 하나")
}
