package algo

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// LookUpNames answers each name with its number, counted from 1, and each number with
// its name. A name does not start with a digit. The expected complexity is O(letters).
func LookUpNames(names, queries []string) ([]string, error) {
	numbers := make(map[string]int, len(names))
	for i, name := range names {
		numbers[name] = i + 1
	}
	answers := make([]string, len(queries))
	for i, query := range queries {
		if query != "" && '0' <= query[0] && query[0] <= '9' {
			if number, _ := strconv.Atoi(query); 1 <= number && number <= len(names) {
				answers[i] = names[number-1]
				continue
			}
		} else if number := numbers[query]; number > 0 {
			answers[i] = strconv.Itoa(number)
			continue
		}
		return nil, fmt.Errorf("algo: a query is %q, want a listed name or a number from 1 to %d", query, len(names))
	}
	return answers, nil
}

// CommonNames returns the names that are on both lists, sorted and each once.
// With K of them, the expected complexity is O(names + K log K).
func CommonNames(first, second []string) (common []string) {
	isListed := make(map[string]struct{}, len(first))
	for _, name := range first {
		isListed[name] = struct{}{}
	}
	for _, name := range second {
		if _, found := isListed[name]; found {
			common = append(common, name)
		}
	}
	slices.Sort(common)
	return slices.Compact(common)
}

// CountExtensions returns the parts after the dot of some files' names, sorted, and
// how many files have each. The complexity is O(files log files).
func CountExtensions(files []string) (extensions []string, counts []int, err error) {
	all := make([]string, len(files))
	for i, file := range files {
		_, extension, hasDot := strings.Cut(file, ".")
		if !hasDot {
			return nil, nil, fmt.Errorf("algo: the file %q has no dot", file)
		}
		all[i] = extension
	}
	slices.Sort(all)
	for i, extension := range all {
		if i == 0 || extension != all[i-1] {
			counts = append(counts, 0)
		}
		counts[len(counts)-1]++
	}
	return slices.Compact(all), counts, nil
}

// CountOutfits counts the ways to wear one or more of up to 62 items, at most one of
// each kind. An item is {name, kind}. The expected complexity is O(items).
func CountOutfits(items [][2]string) (int, error) {
	if err := inRange("the number of items", len(items), 0, 62); err != nil {
		return 0, err
	}
	ofKind, ways := map[string]int{}, 1
	for _, item := range items {
		ofKind[item[1]]++
	}
	for _, count := range ofKind {
		ways *= count + 1
	}
	return ways - 1, nil
}
