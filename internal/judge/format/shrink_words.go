package format

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// shortenWords makes each word of a small question plainer, in all its places at once.
func (s *shrinker) shortenWords() {
	if s.best.values() > readableCells {
		return
	}
	for place := range s.wordsOf(s.best) {
		s.descend(func(q Question) iter.Seq[Question] {
			return func(yield func(Question) bool) {
				places := s.wordsOf(q)
				if place >= len(places) {
					return
				}
				old, f := *places[place].value, places[place].field
				for _, word := range plainerWords(q.known.words[old], f.alphabet()) {
					if !yield(s.renamed(q, old, q.known.number(word))) {
						return
					}
				}
			}
		})
	}
}

type wordPlace struct {
	field *Field
	value *int
}

func (l *Layout) wordsOf(q Question) (places []wordPlace) {
	add := func(f *Field, value *int) {
		if f.sort == spelled && !f.absent {
			places = append(places, wordPlace{f, value})
		}
	}
	for slot := range q.Numbers {
		add(&l.numbers[slot], &q.Numbers[slot])
	}
	for i, p := range l.tables {
		for t, r := q.Tables[i], 0; r < t.Rows; r++ {
			for c := range p.width(t, r) {
				add(p.field(t.row(r), c), &t.row(r)[c])
			}
		}
	}
	return places
}

func (l *Layout) renamed(q Question, old, word int) Question {
	q.Numbers, q.Tables = slices.Clone(q.Numbers), slices.Clone(q.Tables)
	for i := range q.Tables {
		q.Tables[i].Cells = slices.Clone(q.Tables[i].Cells)
	}
	for _, place := range l.wordsOf(q) {
		if *place.value == old {
			*place.value = word
		}
	}
	return q
}

// plainerWords lists words that are shorter than word, or as long and earlier.
func plainerWords(word string, alphabet []rune) (words []string) {
	letters, first := []rune(word), alphabet[:min(len(alphabet), 3)]
	for _, length := range slices.Compact([]int{1, len(letters)}) {
		for _, letter := range first {
			words = append(words, strings.Repeat(string(letter), length))
		}
	}
	for run := len(letters) / 2; run >= 1; run /= 2 {
		for start := 0; start+run <= len(letters) && len(words) < 64; start += run {
			words = append(words, string(letters[:start])+string(letters[start+run:]))
		}
	}
	return slices.DeleteFunc(words, func(other string) bool {
		return cmp.Or(cmp.Compare(len(other), len(word)), cmp.Compare(other, word)) >= 0
	})
}
