package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

func sieve(n int) []bool {
	isPrime := slices.Repeat([]bool{true}, n+1)
	// 0과 1 빼기
	isPrime[0], isPrime[1] = false, false
	for p := 2; p*p <= n; p++ { // 제곱근까지
		if isPrime[p] { // 남아 있으면 소수
			for x := p * p; x <= n; x += p {
				isPrime[x] = false // 배수 지우기
			}
		}
	}
	return isPrime
}

func main() {
	var m, n int
	fmt.Scan(&m, &n)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	isPrime := sieve(n)
	for x := m; x <= n; x++ {
		if isPrime[x] {
			fmt.Fprintln(out, x)
		}
	}
}
