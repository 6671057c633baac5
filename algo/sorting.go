package algo

import (
	"cmp"
	"math"
	"slices"
)

// WordsByLength returns each word once, the shortest first and those of one length
// in dictionary order. It makes O(words × log words) comparisons.
func WordsByLength(words []string) []string {
	sorted := slices.Clone(words)
	slices.SortFunc(sorted, func(a, b string) int {
		if len(a) != len(b) {
			return len(a) - len(b)
		}
		return cmp.Compare(a, b)
	})
	return slices.Compact(sorted)
}

// A ReportCard has a name and three scores from 0 to 100.
type ReportCard struct {
	Name                   string
	Korean, English, Maths int
}

// NamesByScores returns the names by falling Korean, then rising English, then
// falling Maths, and then in ASCII order. It makes O(cards × log cards) comparisons.
func NamesByScores(cards []ReportCard) ([]string, error) {
	const best, indexBits = 100, 33
	keys := make([]uint64, len(cards))
	for i, c := range cards {
		for _, score := range [...]int{c.Korean, c.English, c.Maths} {
			if err := inRange("a score", score, 0, best); err != nil {
				return nil, err
			}
		}
		keys[i] = uint64(((best-c.Korean)<<14|c.English<<7|(best-c.Maths))<<indexBits | i)
	}
	sortPackedKeys(keys)
	names, tiedFrom := make([]string, len(cards)), 0
	for i, key := range keys {
		names[i] = cards[key%(1<<indexBits)].Name
		if i+1 == len(keys) || keys[i+1]>>indexBits != key>>indexBits {
			slices.Sort(names[tiedFrom : i+1])
			tiedFrom = i + 1
		}
	}
	return names, nil
}

// CompressCoordinates returns, for each value, how many different values are below
// it. The values fit 32 bits. The complexity is O(values).
func CompressCoordinates(values []int) ([]int, error) {
	keys := make([]uint64, len(values))
	for i, value := range values {
		if value < math.MinInt32 || value > math.MaxInt32 {
			return nil, inRange("a value", value, math.MinInt32, math.MaxInt32)
		}
		keys[i] = uint64(value-math.MinInt32)<<32 | uint64(i)
	}
	sortPackedKeys(keys)
	ranks, rank := make([]int, len(values)), 0
	for i, key := range keys {
		if i > 0 && key>>32 != keys[i-1]>>32 {
			rank++
		}
		ranks[uint32(key)] = rank
	}
	return ranks, nil
}
