package algo

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

// someShortNames are different, and sorted.
var someShortNames = []string{"a", "aa", "ab", "b", "ba", "bab", "c", "cb"}

func drawShortNames(random *rand.Rand) (names []string) {
	for _, i := range random.Perm(len(someShortNames))[:1+random.IntN(len(someShortNames))] {
		names = append(names, someShortNames[i])
	}
	return names
}

func TestNamesAgreeWithScanningTheLists(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		first, second := drawShortNames(random), drawShortNames(random)
		common := slices.DeleteFunc(slices.Clone(someShortNames), func(name string) bool { return !slices.Contains(first, name) || !slices.Contains(second, name) })
		if got := CommonNames(first, second); !slices.Equal(got, common) {
			t.Fatalf("%v and %v share %v, not %v", first, second, common, got)
		}
		var numbers []string
		for _, name := range common {
			numbers = append(numbers, strconv.Itoa(1+slices.Index(first, name)))
		}
		if got, err := LookUpNames(first, slices.Concat(common, numbers)); !slices.Equal(got, slices.Concat(numbers, common)) || err != nil {
			t.Fatalf("%v, asked for %v and %v: %v, %v", first, common, numbers, got, err)
		}
	}
	for _, query := range []string{"", "0", "2", "b", "1a"} {
		if _, err := LookUpNames([]string{"a"}, []string{query}); err == nil {
			t.Errorf("no error for %q", query)
		}
	}
}

func TestCountExtensionsFindsWhatWasDealt(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 100 {
		extensions := slices.Sorted(slices.Values(drawShortNames(random)))
		var files []string
		var counts []int
		for _, extension := range extensions {
			stems := drawShortNames(random)
			for _, stem := range stems {
				files = slices.Insert(files, random.IntN(len(files)+1), stem+"."+extension)
			}
			counts = append(counts, len(stems))
		}
		if found, counted, err := CountExtensions(files); !slices.Equal(found, extensions) || !slices.Equal(counted, counts) || err != nil {
			t.Fatalf("%v: %v, %v, %v", files, found, counted, err)
		}
	}
	if _, _, err := CountExtensions([]string{"readme"}); err == nil {
		t.Error("no error for a name without a dot")
	}
}

func TestCountOutfitsAgreesWithEverySubset(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for range 100 {
		items, want := make([][2]string, random.IntN(9)), 0
		for i := range items {
			items[i] = [2]string{someShortNames[i], someShortNames[random.IntN(4)]}
		}
		for subset := 1; subset < 1<<len(items); subset++ {
			var kinds []string
			for i, item := range items {
				if subset>>i&1 == 1 {
					kinds = append(kinds, item[1])
				}
			}
			if slices.Sort(kinds); len(slices.Compact(kinds)) == len(kinds) {
				want++
			}
		}
		if got, err := CountOutfits(items); got != want || err != nil {
			t.Fatalf("%v: %d, %v; want %d", items, got, err, want)
		}
	}
}
