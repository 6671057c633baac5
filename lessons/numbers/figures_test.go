package numbers

import (
	"fmt"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestFourPressesLeaveThePrimesToAHundred(t *testing.T) {
	r := figuretest.Open(t, Strike.Plain(), nil).Says("74개")
	r.Do("_수", "0 1").Do("_수", "0 2").Do("_수", "0 4").Says("첫 수는 25", "3개 남았습니다")
	r.Do("_수", "0 6").Says("4번 만에 소수 25개").Do("_수", "1 0").Says("새로 지울 것이 없습니다", "4번이면")
	r.Do("_N", 121).Says("첫 수는 121", "5번 만에 소수 30개")
}

func TestSieveAgreesWithTheSolver(t *testing.T) {
	for _, n := range []int{4, 9, 24, 25, 49, 100} {
		primes, _ := algo.PrimesBetween(1, n)
		r := figuretest.Open(t, Sieve.Plain(), nil).Do("_N", n)
		r.Do("step", r.LastStep).Says(fmt.Sprint("남은 ", len(primes), "개"))
	}
}

func TestBaseChecksItsAnswer(t *testing.T) {
	r := figuretest.Open(t, Base.Plain(), nil).Do("_N", 2748).Do("_B", 16)
	r.Do("step", r.LastStep).Says("ABC", "10×256 + 11×16 + 12×1 = 2748")
}

func TestOnlyAddingDisturbsOtherBits(t *testing.T) {
	r := figuretest.Open(t, Bits.Plain(), nil).Says("60 = {2, 3, 4, 5}").Do("_x", 2)
	for operation, want := range []string{"44 = {2, 3, 5}", "40 = {3, 5}", "40 = {3, 5}", "4입니다. 0이 아니므로", "48 = {4, 5}입니다. 받아올림"} {
		r.Do("_연산", operation).Says(want)
	}
	r.Do("_비트", "0 7").Says("44 = {2, 3, 5}입니다. x가 아닌 열은 그대로")
}
