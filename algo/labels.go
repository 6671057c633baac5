package algo

import (
	"errors"
	"slices"
	"sort"
)

// LabelsBetween counts, for each request of problem 900004, the labels from one of its
// ends to the other, both included. A label is up to 100 lowercase letters, digits and
// hyphens, and is ordered by its numbers and words. The complexity is
// O((labels + requests) × log labels) comparisons.
func LabelsBetween(labels []string, requests [][2]string) ([]int, error) {
	keys := make([]string, len(labels))
	for i, label := range labels {
		var err error
		if keys[i], err = labelKey(label); err != nil {
			return nil, err
		}
	}
	slices.Sort(keys)
	counts := make([]int, len(requests))
	for i, ends := range requests {
		a, errA := labelKey(ends[0])
		b, errB := labelKey(ends[1])
		if err := errors.Join(errA, errB); err != nil {
			return nil, err
		}
		first, _ := slices.BinarySearch(keys, min(a, b))
		last := max(a, b)
		counts[i] = sort.Search(len(keys)-first, func(k int) bool { return keys[first+k] > last })
	}
	return counts, nil
}

// labelKey returns a text that sorts as the label does. A number becomes the byte 0,
// its length and its digits; a word becomes the byte 1 and its letters.
func labelKey(label string) (string, error) {
	if err := inRange("the length of a label", len(label), 0, 100); err != nil {
		return "", err
	}
	key := make([]byte, 0, 64)
	runFrom := func(at int, low, high byte) int {
		for at < len(label) && low <= label[at] && label[at] <= high {
			at++
		}
		return at
	}
	for at := 0; at < len(label); {
		if end := runFrom(at, '0', '9'); end > at {
			at = runFrom(at, '0', '0')
			key, at = append(append(key, 0, byte(end-at)), label[at:end]...), end
		} else if end := runFrom(at, 'a', 'z'); end > at {
			key, at = append(append(key, 1), label[at:end]...), end
		} else if label[at] == '-' {
			at++
		} else {
			return "", errors.New("algo: a label has more than lowercase letters, digits and hyphens")
		}
	}
	return string(key), nil
}
