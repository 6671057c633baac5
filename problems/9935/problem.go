// Package p9935 is the problem "Exploding text".
package p9935

import (
	"cmp"
	"embed"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 9935, English: "Exploding text", Files: files,
		Spec: problem.Spec{
			Name: "exploding-text", Title: "문자열 폭발", Difficulty: 4, TimeLimit: time.Second,
			Input:    []problem.Shape{problem.Word("text", 1, longestText, letters), problem.Word("bomb", 1, longestBomb, letters)},
			Solution: algo.AfterExplosions,
			Print:    func(w *format.Writer, rest string) { w.Line(cmp.Or(rest, "FRULA")) },
			Valid:    hasNoRepeat,
			Cases:    explosionCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: `func(text, bomb string) (rest string /* "" for FRULA */)`, Compact: true},
	}
}

const (
	longestText, longestBomb = 1_000_000, 36
	letters                  = problem.Lowercase + problem.Uppercase + problem.Numerals
)

func hasNoRepeat(_, bomb string) error {
	for i, letter := range bomb {
		if strings.IndexRune(bomb, letter) < i {
			return message.New("the bomb has %q twice", "폭발 문자열에 같은 글자(%q)가 두 번 나옵니다", letter)
		}
	}
	return nil
}

func explosionCases(random *rand.Rand) []string {
	cases := []string{"a\na\n", "a\nb\n", "a\nab\n", "b\nab\n", "A\na\n", "aabb\nab\n", "abb\nab\n", "aab\nab\n", "acb\nab\n", "abcbc\nabc\n", "aabcbc\nabc\n"}
	// Bombs go into each other, and a few other letters stop the chains.
	nested := func(bomb string, count int) (text string) {
		for range count {
			piece, at := bomb, random.IntN(len(text)+1)
			if random.IntN(5) == 0 {
				piece = string((bomb + "Z")[random.IntN(len(bomb)+1)])
			}
			text = text[:at] + piece + text[at:]
		}
		return text
	}
	longBomb := letters[len(letters)-longestBomb:]
	for i, n := range setter.ShortLengths()[8:] {
		bomb := []string{"ab", "a1A", "7", longBomb}[i%4]
		cases = append(cases, nested(bomb, n)+"\n"+bomb+"\n")
	}
	var mixed strings.Builder
	for mixed.Len() < longestText-20*longestBomb {
		mixed.WriteString(nested(longBomb, 20))
	}
	// One chain of explosions: a pass over the whole text finds only the next of them.
	chain := strings.Repeat("a", longestText/2) + strings.Repeat("b", longestText/2-1) + "c"
	return append(cases, chain+"\nab\n", mixed.String()+"\n"+longBomb+"\n")
}
