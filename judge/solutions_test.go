package judge

import (
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/algonote/algonote/judge/problem"
)

type solution struct {
	problem  string
	function any
}

// rightSolutions take the forms that a function may have. Package problems tests each problem.
func rightSolutions() map[string]solution {
	return map[string]solution{
		"unordered":           {"15989", unordered},
		"a named type":        {"15989", counter(unordered)},
		"CRLF and space":      {"15989", eachQuery(func(w io.Writer, n int) { _, _ = fmt.Fprintf(w, "%d \r\n", unordered(n)) })},
		"answers on one line": {"15989", eachQuery(func(w io.Writer, n int) { _, _ = fmt.Fprint(w, unordered(n), " ") })},
		"a goroutine": {"15989", func(count counter) counter {
			return func(n int) int {
				result := make(chan int)
				go func() { result <- count(n) }()
				return <-result
			}
		}(unordered)},
		"debugging prints": {"15989", func(n int) int {
			fmt.Println("n is", n)
			println("fatal error: only a print")
			return unordered(n)
		}},
	}
}

type counter func(int) int

func eachQuery(answer func(w io.Writer, n int)) func(io.Reader, io.Writer) {
	return func(r io.Reader, w io.Writer) {
		var count, n int
		_, _ = fmt.Fscan(r, &count)
		for range count {
			_, _ = fmt.Fscan(r, &n)
			answer(w, n)
		}
	}
}

func unordered(n int) int {
	ways := make([]int, n+1)
	ways[0] = 1
	for term := 1; term <= 3; term++ {
		for sum := term; sum <= n; sum++ {
			ways[sum] += ways[sum-term]
		}
	}
	return ways[n]
}

func plainRecursion(n int) int {
	if n <= 0 {
		return max(n+1, 0)
	}
	return (plainRecursion(n-1) + plainRecursion(n-2) + plainRecursion(n-3)) % 1_000_000_009
}

// A mistake is a wrong solution and what the judge must say about it.
type mistake struct {
	solution
	verdict problem.Verdict
	input   string // the counterexample
	reason  string // a part of the English reason
}

func wrongAt(name, input string, function any) mistake {
	return mistake{solution: solution{name, function}, verdict: problem.WrongAnswer, input: input}
}

func (m mistake) gets(verdict problem.Verdict) mistake {
	m.verdict = verdict
	return m
}

func (m mistake) because(reason string) mistake {
	m.reason = reason
	return m
}

func endless(n int) int {
	if n == 0 {
		return 0
	}
	return endless(n+1) + 1
}

// sinking overflows the stack far sooner than endless, whose millions of calls Go copies and lists.
func sinking(n int) int {
	if n == 0 {
		return 0
	}
	var frame [1 << 12]int
	frame[n%len(frame)] = n
	return sinking(n+1) + frame[n/2%len(frame)]
}

func allMistakes() map[string]mistake {
	crash := func(input string, function any) mistake {
		return wrongAt("15989", input, function).gets(problem.RuntimeError)
	}
	from := func(first int, misbehave func()) func(int) int {
		return func(n int) int {
			if n >= first {
				misbehave()
			}
			return unordered(n)
		}
	}
	return map[string]mistake{
		"a starter":            wrongAt("15989", "", func(int) int { panic("TODO") }).gets(problem.NotSolved),
		"endless recursion":    crash("1\n1\n", endless).because("stack overflow"),
		"answers run together": wrongAt("15989", "2\n1\n2\n", eachQuery(func(w io.Writer, n int) { _, _ = fmt.Fprint(w, unordered(n)) })),
		"late recursion":       crash("1\n9\n", from(9, func() { os.Exit(sinking(1)) })).because("stack overflow"),
		"a pointer panic":      crash("1\n1\n", from(1, func() { panic(&struct{ p *int }{new(int)}) })).because("*struct { p *int }"),
		"a goroutine panic":    crash("1\n2\n", from(2, func() { go panic("elsewhere"); select {} })).because("panicked: elsewhere"),
		"os.Exit":              crash("1\n3\n", from(3, func() { os.Exit(3) })).because("ended the program"),
		"runtime.Goexit":       crash("1\n1\n", from(1, runtime.Goexit)).because("Goexit"),
		"a print and a panic": crash("1\n3\n", func(n int) int {
			fmt.Println("n is", n)
			return []int{1, 2}[n-1] // the third is missing
		}),
		"a print and no end": crash("1\n2\n", from(2, func() { println("going down"); os.Exit(sinking(1)) })),
		"runaway memory": crash("1\n1\n", from(1, func() {
			for blocks := [][]byte{}; len(blocks) >= 0; {
				blocks = append(blocks, make([]byte, 1<<20))
			}
		})).because("512 MB"),
		"exponential time": wrongAt("15991", "1\n127\n", func(n int) int {
			return plainRecursion(n/2) + plainRecursion(n/2-1)
		}).gets(problem.TimeLimit),
		"a flood": wrongAt("15989", "1\n1\n", func(_ io.Reader, w io.Writer) {
			for {
				_, _ = io.WriteString(w, "more\n")
			}
		}).gets(problem.OutputLimit),
	}
}
