package hashing

import "slices"

// A hash gives the bucket of a name, among so many.
type hash func(name string, size int) int

func firstLetter(name string, size int) int { return int([]rune(name)[0]) % size }

func letterSum(name string, size int) (h int) {
	for _, letter := range name {
		h = (h + int(letter)) % size
	}
	return h
}

// polynomial is the hash of solutions/1620/chained.
func polynomial(name string, size int) (h int) {
	for _, letter := range name {
		h = (h*31 + int(letter)) % size
	}
	return h
}

// A table keeps the names of one hash value in one bucket.
type table struct {
	hash    hash
	buckets [][]string
}

func newTable(h hash, size int, names []string) table {
	t := table{h, make([][]string, size)}
	for _, name := range names {
		t.insert(name)
	}
	return t
}

func (t table) insert(name string) {
	at := t.hash(name, len(t.buckets))
	t.buckets[at] = append(t.buckets[at], name)
}

// comparisons counts the keys that are compared to find each of the names once.
func (t table) comparisons(names []string) (count int) {
	for _, name := range names {
		count += 1 + slices.Index(t.buckets[t.hash(name, len(t.buckets))], name)
	}
	return count
}
