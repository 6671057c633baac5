package judge

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"

	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

// What the test binary can act as; see TestMain.

func wrongFrom(first int) func(int) int {
	return func(n int) int { return unordered(n) + min(n/first, 1) }
}

//go:noinline
func wrapped(count func(int) int) func(int) int { return func(n int) int { return count(n) } }

// closures share their code, and are named for their verdicts.
func closures() map[string]func(int) int {
	return map[string]func(int) int{"accepted": wrapped(unordered), "wrong-answer": wrapped(wrongFrom(2))}
}

var chosen func(int) int

func callChosen(n int) int { return chosen(n) }

var isCopy = os.Getenv("ALGONOTE_WORKER") != ""

func pick(mine, copied string) string {
	if isCopy {
		return copied
	}
	return mine
}

// printVerdict puts the verdict that is due into the report's Stderr.
func printVerdict(due string, function any) {
	report, err := gradeByName("15989", function)
	if err != nil {
		report.Reason = message.Plain(err.Error())
	}
	report.Stderr = due
	_ = json.NewEncoder(os.Stdout).Encode(report)
}

func cells() map[string]func() {
	return map[string]func(){
		"closures in a loop": func() {
			for _, first := range []int{5, 3, 8} {
				printGrade("15989", wrongFrom(first))
			}
		},
		"a branch on a report": func() {
			if report := printGrade("15989", wrongFrom(4)); report.Passed == 3 && report.Reason.Korean() != "" {
				printGrade("15989", wrongFrom(report.Passed+2))
			}
		},
		"functions from a map": func() {
			for _, function := range map[int]func(int) int{0: unordered, 1: func(int) int { return 0 }, 2: func(int) int { return 1 }} {
				printGrade("15989", function)
			}
		},
		"closures from a map": func() {
			for name, function := range closures() {
				printVerdict(name, function)
			}
		},
		"closures in goroutines": func() {
			var all sync.WaitGroup
			for name, function := range closures() {
				all.Go(func() { printVerdict(name, function) })
			}
			all.Wait()
		},
		"a print beside a grading goroutine": func() {
			var all sync.WaitGroup
			printOnce := sync.OnceFunc(func() {
				var other sync.WaitGroup
				other.Go(func() { _ = json.NewEncoder(os.Stdout).Encode(problem.Report{Input: "beside"}) })
				other.Wait()
			})
			all.Go(func() { printGrade("15989", func(n int) int { printOnce(); return unordered(n) }) })
			all.Wait()
		},
		// The rest go another way in every copy, as if by the clock or a file.
		"another closure": func() {
			names := slices.Sorted(maps.Keys(closures()))
			for _, mine := range names {
				for _, copied := range names {
					printVerdict(mine, closures()[pick(mine, copied)])
				}
			}
		},
		"another global": func() {
			for _, names := range [][2]string{{"accepted", "wrong-answer"}, {"wrong-answer", "accepted"}} {
				chosen = closures()[pick(names[0], names[1])]
				printVerdict(names[0], callChosen)
			}
		},
		"an endless closure in the copy": func() {
			for range 1 {
				printVerdict("accepted", wrapped(map[bool]counter{false: unordered, true: sinking}[isCopy]))
			}
		},
		"no such call": func() {
			if pick("call", "skip") == "call" {
				printVerdict("wrong-answer", closures()["wrong-answer"])
			}
		},
		"no drawing from a worker": func() {
			printGrade("15989", func(n int) int {
				return unordered(n) + len(pick("", os.Getenv("GONB_PIPE")+os.Getenv("GONB_PIPE_BACK")))
			})
		},
		"asleep": func() {
			printGrade("15989", func(int) int {
				sleepWitnessed()
				return 0
			})
		},
	}
}

func programs() map[string]func() {
	answer := func(count func(int) int) {
		eachQuery(func(w io.Writer, n int) { _, _ = fmt.Fprintln(w, count(n)) })(os.Stdin, os.Stdout)
	}
	return map[string]func(){
		"right":  func() { answer(unordered) },
		"wrong":  func() { answer(wrongFrom(777)) },
		"silent": func() {},
		"asleep": sleepWitnessed,
		"crash": func() {
			answer(func(n int) int { return []int{1, 2, 3, 4, 5, 7}[n-1] })
		},
		"flood": func() {
			for {
				_, _ = os.Stdout.Write(make([]byte, 1<<16))
			}
		},
		"leaves a child": func() {
			child := exec.Command(os.Args[0], "program", "asleep")
			born, err := child.StdoutPipe()
			if child.Stderr = os.Stderr; err == nil && child.Start() == nil {
				_, _ = born.Read(make([]byte, 1))
			}
		},
	}
}

// sleepWitnessed holds the witness's pipe open for as long as the process lives.
func sleepWitnessed() {
	if pipe, err := os.OpenFile(os.Getenv("WITNESS"), os.O_WRONLY, 0); err == nil {
		defer func() { _ = pipe.Close() }()
		_, _ = pipe.WriteString("!")
	}
	fmt.Println("asleep")
	time.Sleep(time.Hour)
}
