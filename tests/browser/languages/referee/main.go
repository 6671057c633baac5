// Referee grades a program that something else runs, for ../sweep.js.
//
// Usage:
//
//	referee PROBLEM LANGUAGE
//
// It writes each case as a line of JSON and reads the program's output as a JSON string.
// Its last line is the verdict.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/algonote/algonote/internal/grading"
	"github.com/algonote/algonote/internal/run"
	"github.com/algonote/algonote/judge"
)

func main() {
	found, err := judge.Find(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	problem := (*grading.Problem)(found)
	timeLimit := problem.Task().Limits.For(grading.Language(os.Args[2])).Time.Milliseconds()
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	report, err := problem.Judge(func(input string, outputLimit int) (outcome run.Outcome, err error) {
		if err = out.Encode(map[string]any{"input": input, "outputLimit": outputLimit, "timeLimit": timeLimit}); err == nil {
			err = in.Decode(&outcome.Output)
		}
		return outcome, err
	}, grading.Options{})
	if err == nil {
		err = out.Encode(map[string]any{"verdict": report.Verdict})
	}
	if err != nil {
		log.Fatal(err)
	}
}
