package class

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A word is a run of digits, of Hangul or of other letters.
type word struct {
	text       string // in lower case
	start, end int
}

// A span is the words from one index up to another.
type span struct{ from, to int }

func (s span) within(other span) bool { return other.from <= s.from && s.to <= other.to }

// These words say nothing of who wrote a file.
const (
	stockKorean = `과제물|과제|숙제|실습|문제|풀이|백준|소스|코드|보고서|레포트|최종본|최종|수정본|수정|복사본|사본|재제출|제출물|제출|지각|진짜`
	stockLatin  = `main|solution|solve|source|src|code|java|com|example|boj|baekjoon|problem|hw|homework|assignment|week|lab|` +
		`report|readme|input|output|final|old|copy|late|submissions?|untitled|cmakelists|v|ver`
)

// They are compiled on first use, so that solve starts no slower.
var patterns = sync.OnceValue(func() (p struct{ word, glued, stock, unit, group, system, formatted, rounded *regexp.Regexp }) {
	p.word = regexp.MustCompile(`\d+|\p{Hangul}+|[^\PL\p{Hangul}]+`)
	p.glued = regexp.MustCompile(`^((?:번|주차|반|` + stockKorean + `)*)(.{2,}?)((?:` + stockKorean + `)*)$`)
	p.stock = regexp.MustCompile(`^(?:(?:주차|` + stockKorean + `)+|` + stockLatin + `)$`)
	p.unit = regexp.MustCompile(`^(?:주차|차시|회차|차)(?:` + stockKorean + `)*$`)
	p.group = regexp.MustCompile(`(?i)^(?:(?:\d+|[a-z])[ _-]*(?:학년|분반|반|조)[ _-]*)+$|^(?:section|class|group)[ _-]*\w{0,2}$`)
	// What Moodle, Canvas and Blackboard put before a file's own name.
	p.system = regexp.MustCompile(`([^/]+)_assignsubmission_|(?:^|/)([^/_]+)(?:_(?i:late))?(_\d{4,})_\d{6,}_|_([^/_]+)_attempt_\d{4}-[\d-]+`)
	// Spreadsheets write 20240001 as 20,240,001, 20240001.0 or 2.0240001E+07.
	p.formatted = regexp.MustCompile(`^(\d{1,3}(?:[,. ]\d{3})+|\d+)(?:\.0{1,2})?$|^(\d)\.(\d+)E\+(\d+)$`)
	p.rounded = regexp.MustCompile(`\dE\+\d`)
	return p
})

// words splits a text. A stock word that is glued to the end of a name, as in 김하나과제, is a word of its own.
func words(text string) (all []word) {
	for _, at := range patterns().word.FindAllStringIndex(text, -1) {
		run, cuts := text[at[0]:at[1]], []int{0, at[1] - at[0]}
		if m := patterns().glued.FindStringSubmatchIndex(run); m != nil && !patterns().stock.MatchString(run) {
			// Only after a number can the start be a unit: 반 is also a family name.
			if cuts = []int{0, m[5], m[7]}; at[0] > 0 && isNumber(text[at[0]-1:at[0]]) {
				cuts = []int{0, m[3], m[5], m[7]}
			}
		}
		for i := range len(cuts) - 1 {
			if cuts[i] < cuts[i+1] {
				all = append(all, word{strings.ToLower(run[cuts[i]:cuts[i+1]]), at[0] + cuts[i], at[0] + cuts[i+1]})
			}
		}
	}
	return all
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// keyOf ignores case and separators, so "Kim, Hana" and kim_hana have one key.
func keyOf(text string) (key string) {
	for _, w := range words(text) {
		key += w.text
	}
	return key
}

// A wording is a file's path less its ending, with the words that have been given a meaning.
type wording struct {
	text  string
	words []word
	taken []bool
}

func wordingOf(file File) *wording {
	text := file.Path
	if !file.isFolder {
		text = strings.TrimSuffix(file.SourceName(), path.Ext(file.SourceName()))
	}
	text = strings.NewReplacer(".zip/", "/", ".ZIP/", "/").Replace(text)
	all := words(text)
	return &wording{text, all, make([]bool, len(all))}
}

// find returns where free words of one folder's or file's name spell key.
func (w *wording) find(key string) (found []span) {
	for from := range w.words {
		rest := key
		for at := from; at < len(w.words) && !w.taken[at] && strings.HasPrefix(rest, w.words[at].text); at++ {
			if at > from && (strings.Contains(w.gapBefore(at), "/") || isNumber(w.words[at-1].text) && isNumber(w.words[at].text)) {
				break
			}
			if rest = rest[len(w.words[at].text):]; rest == "" {
				found = append(found, span{from, at + 1})
			}
		}
	}
	return found
}

func (w *wording) gapBefore(at int) string {
	if at == 0 {
		return w.text[:w.words[0].start]
	}
	return w.text[w.words[at-1].end:w.words[at].start]
}

func (w *wording) take(spans ...span) {
	for _, s := range spans {
		for at := s.from; at < s.to; at++ {
			w.taken[at] = true
		}
	}
}

// isStock also knows the numbers in hw1, 2주차 and "main (1)", and the 번 after a problem.
func (w *wording) isStock(at int) bool {
	text, p := w.words[at].text, patterns()
	switch {
	case p.stock.MatchString(text):
		return true
	case text == "번":
		return at > 0 && w.taken[at-1]
	case !isNumber(text):
		return at > 0 && isNumber(w.words[at-1].text) && p.unit.MatchString(text)
	case len(text) > 2:
		return false
	}
	return at+1 < len(w.words) && w.gapBefore(at+1) == "" && p.unit.MatchString(w.words[at+1].text) ||
		at > 0 && w.gapBefore(at) == "" && p.stock.MatchString(w.words[at-1].text) ||
		at > 0 && strings.HasSuffix(w.gapBefore(at), " (")
}

// rest returns what is left of the path without the taken and the stock words.
func (w *wording) rest() string {
	var parts []string
	last := -1
	for at, word := range w.words {
		if w.taken[at] || w.isStock(at) {
			continue
		}
		text := w.text[word.start:word.end]
		switch {
		case last < 0 || strings.Contains(w.text[w.words[last].end:word.start], "/"):
			parts = append(parts, text)
		case last == at-1 && !strings.ContainsAny(w.gapBefore(at), "()[]"):
			parts[len(parts)-1] += w.gapBefore(at) + text
		default:
			parts[len(parts)-1] += "_" + text
		}
		last = at
	}
	// 김하나/김하나_9095.py is the work of 김하나.
	return strings.Join(slices.CompactFunc(parts, func(a, b string) bool { return keyOf(a) == keyOf(b) }), "/")
}

// takeSystemName returns the student whom a learning system put in the path, if one did.
func (w *wording) takeSystemName() string {
	at := patterns().system.FindStringSubmatchIndex(w.text)
	if at == nil {
		return ""
	}
	for i, word := range w.words {
		w.taken[i] = w.taken[i] || at[2] >= 0 && at[2] <= word.start && word.end <= at[3] || at[2] < 0 && at[0] <= word.start && word.end <= at[1]
	}
	return string(patterns().system.ExpandString(nil, "$1$2$3$4", w.text, at))
}

// sortKey puts student 2 before student 10.
func sortKey(name string) (key string) {
	for _, w := range words(name) {
		if isNumber(w.text) {
			key += strings.Repeat("0", max(20-len(w.text), 0))
		}
		key += w.text + " "
	}
	return key
}
