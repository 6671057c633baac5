package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
)

type card struct {
	name           string
	kor, eng, math int
}

func sortCards(cards []card) {
	// cmp.Or는 처음으로 0이 아닌 값을 돌려줍니다
	slices.SortFunc(cards, func(a, b card) int {
		return cmp.Or(
			b.kor-a.kor, a.eng-b.eng, b.math-a.math,
			cmp.Compare(a.name, b.name),
		)
	})
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	cards := make([]card, read())
	for i := range cards {
		in.Scan()
		cards[i] = card{in.Text(), read(), read(), read()}
	}
	sortCards(cards)
	for _, c := range cards {
		fmt.Fprintln(out, c.name)
	}
}
