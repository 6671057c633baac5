// Package numbers holds the figures of the lesson on primes, bases and bit masks.
package numbers

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "29-numbers", Part: 3, Title: "소수, 진법, 비트마스크", Teaches: "정수 하나를 곱으로, 자릿수로, 집합으로 읽기",
		Problems: []int{1929, 11005, 11723}, Thumbnail: Strike.With("누른 수", "2 3 5"),
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure { return []lesson.Figure{Strike, Sieve, Work, Base, Bits} }

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{1929: drawPrimes, 11005: drawDivisions, 11723: drawSets}
}
