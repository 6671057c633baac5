package format

import "slices"

// A failure need not persist as a number grows: an overflow comes and goes.
// So the smallest values are all tried, and only larger ones are bisected.
const (
	sweptArgs    = 64
	sweptQueries = 128
)

// Shrink implements Format. It lowers each number in turn.
func (a Args) Shrink(q Question, fails func(Question) bool) Question {
	fields, values := slices.Concat(a...), q.Args
	failsWith := func(values []int) bool { return fails(Question{Args: values}) }
	for i := range fields {
		for v := 1; v < min(values[i], sweptArgs); v++ {
			if smaller := lowered(fields, values, i, v); failsWith(smaller) {
				values = smaller
			}
		}
		values = bisect(fields, values, i, sweptArgs-1, failsWith)
	}
	return Question{Args: values}
}

// Shrink implements Format. It keeps as few queries as it can, then lowers the
// numbers of a single one, trying all their small values in one run.
func (f Queries) Shrink(q Question, fails func(Question) bool) Question {
	failsWith := func(values []int) bool { return fails(Question{Queries: values}) }
	values := f.fewest(q.Queries, failsWith)
	if len(values) > len(f) {
		return Question{Queries: values}
	}
	for i := range f {
		var sweep []int
		for v := 1; v < min(values[i], sweptQueries); v++ {
			sweep = append(sweep, lowered(f, values, i, v)...)
		}
		if len(sweep) > 0 && failsWith(sweep) {
			if first := f.fewest(sweep, failsWith); len(first) == len(f) {
				values = first
			}
		}
		values = bisect(f, values, i, sweptQueries-1, failsWith)
	}
	return Question{Queries: values}
}

// fewest drops ever shorter runs of queries, the later ones first.
func (f Queries) fewest(values []int, fails func([]int) bool) []int {
	width := len(f)
	for run := len(values) / width; run > 1; {
		run = (min(run, len(values)/width) + 1) / 2
		for end := len(values); end > 0; end -= run * width {
			rest := slices.Concat(values[:max(end-run*width, 0)], values[end:])
			if len(rest) > 0 && fails(rest) {
				values = rest
			}
		}
	}
	return values
}

// bisect lowers values[i] to a value that fails while the one below it passes.
func bisect(fields []Field, values []int, i, passing int, fails func([]int) bool) []int {
	for values[i]-passing > 1 {
		middle := passing + (values[i]-passing)/2
		if smaller := lowered(fields, values, i, middle); fails(smaller) {
			values = smaller
		} else {
			passing = middle
		}
	}
	return values
}

// lowered sets values[i] to v in a copy, and brings the rest back into range.
func lowered(fields []Field, values []int, i, v int) []int {
	values = slices.Clone(values)
	values[i] = v
	for j, field := range fields {
		values[j] = min(values[j], field.max(values))
	}
	return values
}
