package p900003

import (
	"fmt"
	"slices"
	"strings"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"a repeated wish stays in place": owner{keepsPlace: true}.ranking,
		"the last spelling is shown":     owner{respells: true}.ranking,
		"ties in alphabetical order":     owner{sortsTitles: true}.ranking,
		"only one hyphen withdraws":      owner{wantsOneHyphen: true}.ranking,
	}
}

// An owner with no field set is right.
type owner struct{ keepsPlace, respells, sortsTitles, wantsOneHyphen bool }

func (o owner) ranking(few int, notes [][2]string) (lines []string) {
	var keys []string
	titles, wishes, votes := map[string]string{}, map[string][]string{}, map[string]int{}
	for _, note := range notes {
		key, list := strings.ToLower(strings.ReplaceAll(note[1], "-", "")), wishes[note[0]]
		if key == "" && (note[1] == "-" || !o.wantsOneHyphen) {
			delete(wishes, note[0])
			continue
		}
		if titles[key] == "" {
			keys = append(keys, key)
		}
		if titles[key] == "" || o.respells {
			titles[key] = note[1]
		}
		if !o.keepsPlace || !slices.Contains(list, key) {
			list = append(slices.DeleteFunc(list, func(other string) bool { return other == key }), key)
			wishes[note[0]] = list[max(len(list)-few, 0):]
		}
	}
	for _, list := range wishes {
		for _, key := range list {
			votes[key]++
		}
	}
	if len(votes) == 0 {
		return []string{"NONE"}
	}
	if o.sortsTitles {
		slices.Sort(keys)
	}
	slices.SortStableFunc(keys, func(a, b string) int { return votes[b] - votes[a] })
	for _, key := range keys[:len(votes)] {
		lines = append(lines, fmt.Sprint(titles[key], " ", votes[key]))
	}
	return lines
}
