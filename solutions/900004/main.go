package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
	"strconv"
)

// i부터 low 이상 high 이하의 글자를 건너뛴 위치
func skip(s string, i int, low, high byte) int {
	for i < len(s) && low <= s[i] && s[i] <= high {
		i++
	}
	return i
}

// 문자열로 비교하면 이름표의 순서가 되는 키
func keyOf(label string) string {
	var key []byte
	for i, end := 0, 0; i < len(label); i = end {
		switch {
		case label[i] == '-':
			end = i + 1
			continue
		case label[i] <= '9':
			i = skip(label, i, '0', '0')
			end = skip(label, i, '0', '9')
			key = append(key, '#', byte('A'+end-i))
		default:
			end = skip(label, i, 'a', 'z')
			key = append(key, '$')
		}
		key = append(key, label[i:end]...)
	}
	return string(key)
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() string {
		in.Scan()
		return in.Text()
	}
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	n, _ := strconv.Atoi(read())
	q, _ := strconv.Atoi(read())
	keys := make([]string, n)
	for i := range keys {
		keys[i] = keyOf(read())
	}
	sort.Strings(keys)
	for range q {
		a, b := keyOf(read()), keyOf(read())
		low, high := min(a, b), max(a, b)
		end := sort.Search(n, func(i int) bool {
			return keys[i] > high
		})
		fmt.Fprintln(out, end-sort.SearchStrings(keys, low))
	}
}
