package command

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"

	"github.com/algonote/algonote/judge/problem"
)

const separators = " _-.,#"

func keyOf(p *problem.Problem) string { return p.Key() }

// readable returns a file's name as it was typed. Archives from Korean Windows
// hold names in CP949, and macOS splits each syllable into its letters.
func readable(name string) string {
	if !utf8.ValidString(name) {
		name, _ = korean.EUCKR.NewDecoder().String(name) // bad bytes are replaced
	}
	// Unicode's arithmetic for Hangul, which spares the command the tables of package norm.
	const lead, vowel, tail, leads, vowels, tails = 0x1100, 0x1161, 0x11A7, 19, 21, 28
	var joined []rune
	for _, r := range name {
		last, before := len(joined)-1, rune(0)
		if last >= 0 {
			before = joined[last]
		}
		switch {
		case lead <= before && before < lead+leads && vowel <= r && r < vowel+vowels:
			joined[last] = '가' + ((before-lead)*vowels+r-vowel)*tails
		case '가' <= before && before <= '힣' && (before-'가')%tails == 0 && tail < r && r < tail+tails:
			joined[last] += r - tail
		default:
			joined = append(joined, r)
		}
	}
	return string(joined)
}

// lastNamed returns the problem that a path's parts name last, or nil.
func lastNamed(parts []string, problems []*problem.Problem) (found *problem.Problem) {
	text := strings.Join(parts, "/")
	var bestStart, bestEnd int
	for _, p := range problems {
		if start, end := mention(text, p); end > bestEnd || end == bestEnd && start < bestStart {
			found, bestStart, bestEnd = p, start, end
		}
	}
	return found
}

// mention returns where text last holds p's number or name as a word; or 0, 0.
func mention(text string, p *problem.Problem) (start, end int) {
	text = folded(text)
	for _, word := range []string{folded(keyOf(p)), folded(p.Name)} {
		for at := len(text) - len(word); at >= 0 && at+len(word) > end; at-- {
			if strings.HasPrefix(text[at:], word) && isEdge(text, at) && isEdge(text, at+len(word)) {
				start, end = at, at+len(word)
			}
		}
	}
	return start, end
}

// folded ignores case and the kind of separator, and keeps every byte in its place.
func folded(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case 'A' <= r && r <= 'Z':
			return r - 'A' + 'a'
		case r == '_' || r == ' ':
			return '-'
		}
		return r
	}, text)
}

// isEdge reports whether at is outside any run of digits or of small letters.
func isEdge(text string, at int) bool {
	both := func(low, high byte) bool {
		return low <= min(text[at-1], text[at]) && max(text[at-1], text[at]) <= high
	}
	return at == 0 || at == len(text) || !both('0', '9') && !both('a', 'z')
}

// without returns a part of a path less p, written as in "BOJ_15990번".
func without(part string, p *problem.Problem) string {
	if p == nil {
		return part
	}
	start, end := mention(part, p)
	if end == 0 {
		return part
	}
	before, after := strings.TrimRight(part[:start], separators+"(["), strings.TrimPrefix(part[end:], "번")
	for _, judge := range []string{"boj", "BOJ", "백준"} {
		before = strings.TrimSuffix(before, judge)
	}
	before, after = strings.TrimRight(before, separators), strings.TrimLeft(after, separators+")]")
	if before != "" && after != "" {
		before += "_"
	}
	return without(before+after, p)
}

func withoutAll(parts []string, p *problem.Problem) (rest []string) {
	for _, part := range parts {
		if part = without(part, p); part != "" {
			rest = append(rest, part)
		}
	}
	return rest
}

// sortKey puts student 2 before student 10.
func sortKey(name string) string {
	return regexp.MustCompile(`\d+`).ReplaceAllStringFunc(name, func(digits string) string {
		return strings.Repeat("0", max(20-len(digits), 0)) + digits
	})
}
