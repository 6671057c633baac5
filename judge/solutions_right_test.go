package judge

import (
	"bufio"
	"fmt"
	"io"
	"math/big"
	"strconv"
	"strings"
)

// Right solutions as a learner writes them. They share nothing with package
// algo, and the tables are rebuilt on every call.

const (
	modulus       = 1_000_000_009
	maxTileNumber = 19_000
)

type solution struct {
	problem  string
	function any
}

func rightSolutions() map[string]solution {
	return map[string]solution{
		"hanoi":                 {"11729", hanoiMoves},
		"hanoi as text":         {"hanoi", hanoiText("%d\n", func(count int) any { return count })},
		"hanoi count":           {"1914", hanoiCount},
		"kth move":              {"23250", func(n, k int) (int, int) { return kthMove(n, k, 1, 2, 3) }},
		"paper":                 {"2630", paperPieces},
		"quadtree":              {"1992", func(sheet [][]int) string { return quadtree(sheet, 0, 0, len(sheet), false) }},
		"paper in nine":         {"1780", ninePieces},
		"tromino":               {"14601", tiling},
		"small tromino":         {"14600", tiling},
		"no repeat":             {"15990", func(n int) int { return total(noRepeatRows(n)) % modulus }},
		"unordered":             {"15989", unordered},
		"parity":                {"15993", parity[int]},
		"small sums":            {"9095", plainRecursion},
		"ordered":               {"15988", func(n int) int { return orderedTable(n)[n] }},
		"deep memo":             {"15988", memoised()},
		"kth sum":               {"12101", kthSum},
		"palindromes":           {"15991", palindromes},
		"of terms":              {"15992", func(n, m int) int { return byTerms(n)[m] }},
		"up to terms":           {"16195", func(n, m int) int { return total(byTerms(n)[:m+1]) % modulus }},
		"2048":                  {"12100", player{moves: 5}.solve},
		"2048, ten":             {"12094", player{moves: 10}.solve},
		"a call for each place": {"1697", seekRecursively},
		"a call for each day":   {"7576", ripenRecursively},
		"a named type":          {"15989", counter(unordered)},
		"CRLF and space":        {"15989", eachQuery(func(w io.Writer, n int) { _, _ = fmt.Fprintf(w, "%d \r\n", unordered(n)) })},
		"answers on one line":   {"15989", eachQuery(func(w io.Writer, n int) { _, _ = fmt.Fprint(w, unordered(n), " ") })},
		"a goroutine": {"15989", func(count counter) counter {
			return func(n int) int {
				result := make(chan int)
				go func() { result <- count(n) }()
				return <-result
			}
		}(unordered)},
		"debugging prints": {"15989", func(n int) int {
			fmt.Println("n is", n)
			println("fatal error: only a print")
			return unordered(n)
		}},
	}
}

type counter func(int) int

func eachQuery(answer func(w io.Writer, n int)) func(io.Reader, io.Writer) {
	return func(r io.Reader, w io.Writer) {
		var count, n int
		_, _ = fmt.Fscan(r, &count)
		for range count {
			_, _ = fmt.Fscan(r, &n)
			answer(w, n)
		}
	}
}

func hanoiMoves(n int) [][2]int {
	return towerMoves(nil, n, 1, 2, 3)
}

func towerMoves(moves [][2]int, n, from, by, to int) [][2]int {
	if n == 0 {
		return moves
	}
	moves = append(towerMoves(moves, n-1, from, to, by), [2]int{from, to})
	return towerMoves(moves, n-1, by, from, to)
}

func hanoiText(countFormat string, count func(int) any) func(io.Reader, io.Writer) {
	return func(r io.Reader, w io.Writer) {
		var n int
		_, _ = fmt.Fscan(r, &n)
		out := bufio.NewWriter(w)
		_, _ = fmt.Fprintf(out, countFormat, count(1<<n-1))
		for _, move := range hanoiMoves(n) {
			_, _ = fmt.Fprintln(out, move[0], move[1])
		}
		_ = out.Flush()
	}
}

func hanoiCount(n int) string {
	count := new(big.Int)
	for range n {
		count.Add(count, count).Add(count, big.NewInt(1))
	}
	return count.String()
}

func kthMove(n, k, from, by, to int) (int, int) {
	switch middle := 1 << (n - 1); {
	case k < middle:
		return kthMove(n-1, k, from, to, by)
	case k > middle:
		return kthMove(n-1, k-middle, by, from, to)
	}
	return from, to
}

func plain(sheet [][]int, top, left, size int) bool {
	for _, row := range sheet[top : top+size] {
		for _, cell := range row[left : left+size] {
			if cell != sheet[top][left] {
				return false
			}
		}
	}
	return true
}

// cut adds each piece to counts[colour+1].
func cut(sheet [][]int, top, left, size, ways int, counts *[3]int) {
	if plain(sheet, top, left, size) {
		counts[sheet[top][left]+1]++
		return
	}
	size /= ways
	for i := range ways * ways {
		cut(sheet, top+i/ways*size, left+i%ways*size, size, ways, counts)
	}
}

func paperPieces(sheet [][]int) (white, gray int) {
	var counts [3]int
	cut(sheet, 0, 0, len(sheet), 2, &counts)
	return counts[1], counts[2]
}

func ninePieces(sheet [][]int) (minus, zero, plus int) {
	var counts [3]int
	cut(sheet, 0, 0, len(sheet), 3, &counts)
	return counts[0], counts[1], counts[2]
}

func quadtree(sheet [][]int, top, left, size int, columnsFirst bool) string {
	if plain(sheet, top, left, size) {
		return strconv.Itoa(sheet[top][left])
	}
	size /= 2
	parts := make([]string, 4)
	for i := range parts {
		parts[i] = quadtree(sheet, top+i/2*size, left+i%2*size, size, columnsFirst)
	}
	if columnsFirst {
		parts[1], parts[2] = parts[2], parts[1]
	}
	return "(" + strings.Join(parts, "") + ")"
}

// tiling numbers its tiles downwards, unlike the judge's own answer.
func tiling(k, x, y int) [][]int {
	floor, tile := square(1<<k), maxTileNumber+1
	floor[1<<k-y][x-1] = -1
	var cover func(top, left, size int)
	cover = func(top, left, size int) {
		if size /= 2; size == 0 {
			return
		}
		tile--
		for i := range 4 {
			if r, c := top+i/2*size, left+i%2*size; floor[r][c] == 0 && plain(floor, r, c, size) {
				floor[top+size-1+i/2][left+size-1+i%2] = tile
			}
		}
		for i := range 4 {
			cover(top+i/2*size, left+i%2*size, size)
		}
	}
	cover(0, 0, 1<<k)
	return floor
}

func total[T int | int32](values []T) T {
	var sum T
	for _, value := range values {
		sum += value
	}
	return sum
}

func noRepeatRows(n int) []int {
	table := make([][3]int, 100_001)
	for sum := 1; sum < len(table); sum++ {
		for last := range 3 {
			if rest := sum - last - 1; rest == 0 {
				table[sum][last] = 1
			} else if rest > 0 {
				table[sum][last] = (table[rest][(last+1)%3] + table[rest][(last+2)%3]) % modulus
			}
		}
	}
	return table[n][:]
}

func unordered(n int) int {
	ways := make([]int, n+1)
	ways[0] = 1
	for term := 1; term <= 3; term++ {
		for sum := term; sum <= n; sum++ {
			ways[sum] += ways[sum-term]
		}
	}
	return ways[n]
}

func parity[T int | int32](n int) (odd, even int) {
	odds, evens := make([]T, n+3), make([]T, n+3) // index 2 is the sum 0
	evens[2] = 1
	for i := 3; i < n+3; i++ {
		odds[i], evens[i] = total(evens[i-3:i])%modulus, total(odds[i-3:i])%modulus
	}
	return int(odds[n+2]), int(evens[n+2])
}

func plainRecursion(n int) int {
	if n <= 0 {
		return max(n+1, 0)
	}
	return (plainRecursion(n-1) + plainRecursion(n-2) + plainRecursion(n-3)) % modulus
}

func orderedTable(n int) []int {
	table := make([]int, n+1)
	table[0] = 1
	for sum := 1; sum <= n; sum++ {
		table[sum] = total(table[max(sum-3, 0):sum]) % modulus
	}
	return table
}

func memoised() func(int) int {
	memo := map[int]int{-2: 0, -1: 0, 0: 1}
	var count func(n int) int
	count = func(n int) int {
		if _, known := memo[n]; !known {
			memo[n] = (count(n-1) + count(n-2) + count(n-3)) % modulus
		}
		return memo[n]
	}
	return count
}

func allSums(n int) []string {
	var sums []string
	for first := 1; first <= min(n, 3); first++ {
		if first == n {
			sums = append(sums, strconv.Itoa(n))
		}
		for _, rest := range allSums(n - first) {
			sums = append(sums, strconv.Itoa(first)+"+"+rest)
		}
	}
	return sums
}

func kthSum(n, k int) string {
	if sums := allSums(n); k <= len(sums) {
		return sums[k-1]
	}
	return "-1"
}

func palindromes(n int) int {
	halves, count := orderedTable(n), 0
	for middle := n % 2; middle <= min(n, 3); middle += 2 {
		count += halves[(n-middle)/2]
	}
	return count % modulus
}

// byTerms returns the counts of the sums of n with 0, 1 … n terms.
func byTerms(n int) []int {
	table := square(n + 1)
	table[0][0] = 1
	for sum := 1; sum <= n; sum++ {
		for terms := 1; terms <= sum; terms++ {
			for _, row := range table[max(sum-3, 0):sum] {
				table[sum][terms] += row[terms-1]
			}
			table[sum][terms] %= modulus
		}
	}
	return table[n]
}

// seekRecursively searches breadth first, with a call where others have a loop.
func seekRecursively(n, k int) int {
	seconds := map[int]int{n: 0}
	var visit func(queue []int) int
	visit = func(queue []int) int {
		at := queue[0]
		if at == k {
			return seconds[k]
		}
		for _, next := range []int{at - 1, at + 1, 2 * at} {
			if _, seen := seconds[next]; !seen && next >= 0 && next <= 100_000 {
				seconds[next] = seconds[at] + 1
				queue = append(queue, next)
			}
		}
		return visit(queue[1:])
	}
	return visit([]int{n})
}

func ripenRecursively(box [][]int) int {
	holding := func(value int) (cells [][2]int) {
		for r, row := range box {
			for c := range row {
				if row[c] == value {
					cells = append(cells, [2]int{r, c})
				}
			}
		}
		return cells
	}
	var daysFrom func(ripe [][2]int) int
	daysFrom = func(ripe [][2]int) int {
		var next [][2]int
		for _, cell := range ripe {
			for _, step := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				r, c := cell[0]+step[0], cell[1]+step[1]
				if r >= 0 && r < len(box) && c >= 0 && c < len(box[r]) && box[r][c] == 0 {
					box[r][c] = 1
					next = append(next, [2]int{r, c})
				}
			}
		}
		if next == nil {
			return 0
		}
		return 1 + daysFrom(next)
	}
	if days := daysFrom(holding(1)); holding(0) == nil {
		return days
	}
	return -1
}
