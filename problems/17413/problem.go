// Package p17413 is the problem "Reversing words outside tags".
package p17413

import (
	"embed"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

const longest, wordLetters = 100_000, problem.Lowercase + problem.Numerals

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 17413, English: "Reversing words outside tags", Files: files,
		Spec: problem.Spec{
			Name: "reverse-words", Title: "단어 뒤집기 2", Difficulty: 2, TimeLimit: time.Second, MemoryLimit: 512,
			Input:    []problem.Shape{problem.Text("S", 1, longest, wordLetters+"<>")},
			Solution: algo.ReverseWords, Valid: hasWordsAndTags, ExactLines: true,
			Cases: texts, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(s string) string"},
	}
}

func hasWordsAndTags(text string) error {
	for text != "" {
		words, rest, hasTag := strings.Cut(text, "<")
		tag, rest, isClosed := strings.Cut(rest, ">")
		if strings.Contains(words, ">") || hasTag && (!isClosed || tag == "" || strings.ContainsAny(tag, "<"+problem.Numerals)) {
			return message.New("a tag is one or more lowercase letters or spaces between < and >", "태그는 <와 > 사이에 소문자나 공백을 하나 이상 쓴 것이어야 합니다")
		}
		if strings.TrimSpace(words) != words || strings.Contains(words, "  ") {
			return message.New("outside a tag, a space must stand alone between two words", "태그 밖의 공백은 두 단어 사이에 하나씩만 올 수 있습니다")
		}
		text = rest
	}
	return nil
}

func texts(random *rand.Rand) []string {
	cases := []string{"a", "ab", "<a>", "ab c1", "ab<cd>", "<ab>cd", "<ab cd>", "<ab><cd>", "ab<  >cd", "ab< cd  ef >01 23"}
	for _, length := range []int{10, 20, 30, 60, 200, 3000, longest - 20} {
		var text strings.Builder
		for isAfterWord := false; text.Len() < length; {
			if random.IntN(3) == 0 {
				text.WriteString("<" + setter.Spelling(random, "abcxyz  ", 1, 8) + ">")
				isAfterWord = false
				continue
			}
			if isAfterWord {
				text.WriteByte(' ')
			}
			text.WriteString(setter.Spelling(random, wordLetters, 1, 7))
			isAfterWord = true
		}
		cases = append(cases, text.String())
	}
	cases = append(cases, setter.Spelling(random, wordLetters, longest, longest), "<"+setter.Spelling(random, "ab ", longest-2, longest-2)+">")
	for i := range cases {
		cases[i] += "\n"
	}
	return cases
}
