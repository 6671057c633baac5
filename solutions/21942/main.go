package main

import (
	"bufio"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
)

var daysBefore = []int{
	0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334,
}

func number(digits string) int {
	value, _ := strconv.Atoi(digits)
	return value
}

func minutes(days int, clock string) int {
	hours := days*24 + number(clock[:2])
	return hours*60 + number(clock[3:])
}

func toMinutes(date, clock string) int {
	month, day := number(date[5:7]), number(date[8:])
	return minutes(daysBefore[month-1]+day-1, clock)
}

func addFines(
	log [][]string, allowed, rate int,
) map[string]int {
	since, fines := map[string]int{}, map[string]int{}
	for _, line := range log {
		now := toMinutes(line[0], line[1])
		part, member := line[2], line[3]
		key := part + " " + member
		start, found := since[key]
		if !found {
			since[key] = now
			continue
		}
		delete(since, key)
		if late := now - start - allowed; late > 0 {
			fines[member] += late * rate
		}
	}
	return fines
}

func main() {
	var lines [][]string
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		lines = append(lines, strings.Fields(in.Text()))
	}
	n, rate := number(lines[0][0]), number(lines[0][2])
	period := lines[0][1]
	allowed := minutes(number(period[:3]), period[4:])
	fines := addFines(lines[1:1+n], allowed, rate)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for _, member := range slices.Sorted(maps.Keys(fines)) {
		fmt.Fprintln(out, member, fines[member])
	}
	if len(fines) == 0 {
		fmt.Fprintln(out, -1)
	}
}
