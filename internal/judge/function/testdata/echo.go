package main // the imports go on this line

import "fmt"

type Row struct {
	time int
	side string
}

type Command struct {
	command string
	key     int32
	word    string
}

func solution(small, wide int, text string, values []int, words []string, grid [][]int, maze [][]byte, triangle [][]int, rows []Row, commands []Command) (int, string, []int, []string, [][]int, float64, [2]bool) {
	fmt.Println("debugging", small)
	for _, row := range maze {
		words = append(words, string(row))
	}
	for _, row := range rows {
		values, words = append(values, row.time), append(words, row.side)
	}
	for _, row := range commands {
		values, words = append(values, int(row.key)), append(words, row.command+row.word)
	}
	return wide, text, values, words, append(grid, triangle...), float64(small) / 8, [2]bool{small < 0, true}
}
