package algo

import (
	"math"
	"strconv"
	"strings"
)

// PrimesBetween returns the primes from low to high, which is at most 10^8, by the
// sieve of Eratosthenes. The complexity is O(high × log log high).
func PrimesBetween(low, high int) (primes []int, err error) {
	if err := inRange("high", high, 1, 1e8); err != nil {
		return nil, err
	}
	if err := inRange("low", low, 1, high); err != nil {
		return nil, err
	}
	if low <= 2 && high >= 2 {
		primes = append(primes, 2)
	}
	isStruck := make([]bool, high/2+1) // the odd n is at n/2
	for n := 3; n <= high; n += 2 {
		if isStruck[n/2] {
			continue
		}
		if n >= low {
			primes = append(primes, n)
		}
		for multiple := n * n; multiple <= high; multiple += 2 * n {
			isStruck[multiple/2] = true
		}
	}
	return primes, nil
}

// DigitsInBase writes n ≥ 0 in a base from 2 to 36, with A to Z for 10 to 35.
func DigitsInBase(n, base int) (string, error) {
	if err := inRange("n", n, 0, math.MaxInt); err != nil {
		return "", err
	}
	if err := inRange("the base", base, 2, 36); err != nil {
		return "", err
	}
	return strings.ToUpper(strconv.FormatInt(int64(n), base)), nil
}
