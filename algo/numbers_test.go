package algo

import (
	"slices"
	"testing"
)

func TestPrimesBetweenAgreesWithCountingDivisors(t *testing.T) {
	for low := 1; low <= 30; low++ {
		var want []int
		for high := low; high <= 170; high++ {
			divisors := 0
			for d := 1; d <= high; d++ {
				if high%d == 0 {
					divisors++
				}
			}
			if divisors == 2 {
				want = append(want, high)
			}
			if got, err := PrimesBetween(low, high); err != nil || !slices.Equal(got, want) {
				t.Fatalf("%d to %d: %v, %v; want %v", low, high, got, err, want)
			}
		}
	}
}

func TestDigitsInBaseAgreesWithAnOdometer(t *testing.T) {
	const symbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	for base := 2; base <= 36; base++ {
		wheels := []byte{'0'}
		for n := range 1400 {
			if got, err := DigitsInBase(n, base); err != nil || got != string(wheels) {
				t.Fatalf("%d in base %d: %s, %v; want %s", n, base, got, err, wheels)
			}
			i := len(wheels) - 1
			for ; i >= 0 && wheels[i] == symbols[base-1]; i-- {
				wheels[i] = '0'
			}
			if i < 0 {
				wheels = slices.Insert(wheels, 0, '1')
			} else {
				wheels[i] = symbols[slices.Index([]byte(symbols), wheels[i])+1]
			}
		}
	}
}

func TestNumbersRefuseBadArguments(t *testing.T) {
	wantRefusals(t, refusalOf(PrimesBetween(3, 2)), refusalOf(PrimesBetween(1, 1e9)), refusalOf(DigitsInBase(-1, 2)), refusalOf(DigitsInBase(1, 37)))
}
