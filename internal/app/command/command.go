// Package command is the algonote command, for any catalogue of problems: the
// book's, or an author's own.
package command

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"syscall"

	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

const (
	exitSuccess  = 0
	exitRejected = 1
	exitTrouble  = 2
)

var errRejected = errors.New("the solution was rejected")

// A console is the user's side of one run of the command.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	korean         bool
	problems       []*problem.Problem
}

// Main runs the command on the process's own streams, and returns its exit status.
func Main(problems []*problem.Problem, args []string) int {
	c := console{os.Stdin, os.Stdout, os.Stderr, isKorean(os.Getenv, systemLocale), problems}
	return c.run(args)
}

func (c console) run(args []string) int {
	err := c.dispatch(args)
	if errors.Is(err, flag.ErrHelp) {
		err = c.print(c.text(usage()) + "\n")
	}
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE): // whoever read the output has seen enough
		return exitSuccess
	case errors.Is(err, errRejected):
		return exitRejected
	}
	c.note("algonote: " + c.text(err) + "\n")
	return exitTrouble
}

func (c console) dispatch(args []string) error {
	if len(args) == 0 {
		return misuse(message.New("a command is missing", "명령이 빠졌습니다"))
	}
	switch args[0] {
	case "list":
		return c.list(args[1:])
	case "show":
		return c.show(args[1:])
	case "solve":
		return c.solve(args[1:])
	case "check":
		return c.check(args[1:])
	case "grade":
		return c.grade(args[1:])
	case "help", "-h", "-help", "--help":
		return flag.ErrHelp
	}
	return misuse(message.New("there is no command %q", "%q: 그런 명령이 없습니다", args[0]))
}

// text returns a message or other error in the user's language.
func (c console) text(err error) string {
	if c.korean {
		return message.InKorean(err)
	}
	return err.Error()
}

// print writes a result to standard output.
func (c console) print(text string) error {
	if _, err := io.WriteString(c.stdout, text); err != nil {
		return message.New("cannot write the output: %v", "출력을 쓸 수 없습니다: %v", err)
	}
	return nil
}

func (c console) printJSON(value any) error {
	text, _ := json.Marshal(value) // strings and finite numbers always encode
	return c.print(string(text) + "\n")
}

// note writes to standard error, where a failure has nowhere to be reported.
func (c console) note(text string) {
	_, _ = fmt.Fprint(c.stderr, text)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}
