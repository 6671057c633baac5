package main

import (
	"context"
	"errors"
	"flag"
	"io/fs"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge"
)

// A request is the command line of check.
type request struct {
	problem *judge.Problem
	command []string
	options judge.CheckOptions
	save    *string
	json    bool
}

func (c console) check(args []string) error {
	r, err := parseCheck(args)
	if err != nil {
		return err
	}
	// The program has its own process group, so Ctrl-C does not reach it by itself.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, hangUp)
	defer stop()
	progress := meter{console: c, inPlace: isTerminal(c.stderr)}
	r.options.Progress = progress.show
	report, err := r.problem.Check(ctx, r.command, r.options)
	progress.clear()
	if ctx.Err() != nil {
		return message.New("the check was interrupted", "채점을 중단했습니다")
	}
	if err != nil {
		return err
	}

	if r.json {
		err = c.print(c.reportJSON(r, report))
	} else {
		c.note(c.reportText(report))
	}
	if errors.Is(err, syscall.EPIPE) {
		err = nil // the exit status must still tell the verdict
	}
	if report.Verdict == judge.Accepted {
		return err
	}
	if r.save != nil {
		err = errors.Join(err, c.save(*r.save, report.Input))
	}
	if err != nil {
		return err
	}
	return errRejected
}

// hangUp is SIGHUP, which package syscall does not name on every system.
const hangUp = syscall.Signal(1)

func parseCheck(args []string) (r request, err error) {
	if at := slices.Index(args, "--"); at >= 0 {
		args, r.command = args[:at], args[at+1:]
	}
	var flags flag.FlagSet
	var seed, timeLimit *string
	optional(&flags, "seed", &seed)
	optional(&flags, "time-limit", &timeLimit)
	optional(&flags, "save", &r.save)
	flags.BoolVar(&r.json, "json", false, "")
	operands, err := parseFlags(&flags, args)
	if len(r.command) == 0 && !errors.Is(err, flag.ErrHelp) {
		return r, misuse(message.New("put -- and the command to grade after the problem, as in: algonote check 15990 -- python3 main.py",
			"문제 뒤에 --와 채점할 명령을 적어 주세요. 예: algonote check 15990 -- python3 main.py"))
	}
	if err != nil {
		return r, err
	}
	if r.problem, err = findProblem(operands, 1); err != nil {
		return r, err
	}
	if seed != nil {
		if r.options.Seed, err = strconv.ParseUint(*seed, 10, 64); err != nil {
			return r, badValue("seed", *seed, message.New("a whole number from 0 to 2^64 - 1", "0 이상 2^64 미만의 정수"))
		}
	}
	if timeLimit != nil {
		if r.options.TimeLimit, err = parseTimeLimit(*timeLimit); err != nil {
			return r, err
		}
	}
	if r.save != nil {
		if _, err := os.Lstat(*r.save); err == nil {
			return r, cannotSave(*r.save, fs.ErrExist)
		}
	}
	return r, nil
}

// parseTimeLimit reads a bare number as seconds.
func parseTimeLimit(text string) (time.Duration, error) {
	withUnit := text
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		withUnit += "s"
	}
	limit, err := time.ParseDuration(withUnit)
	if err != nil || limit <= 0 {
		return 0, badValue("time-limit", text, message.New("a time above 0, such as 2, 0.5 or 500ms", "2, 0.5, 500ms처럼 0보다 큰 시간"))
	}
	return limit, nil
}

// save never replaces a file: a slip of the hand could name the solution.
func (c console) save(path, input string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannotSave(path, err)
	}
	_, err = file.WriteString(input)
	if err = errors.Join(err, file.Close()); err != nil {
		return cannotSave(path, errors.Join(err, os.Remove(path)))
	}
	c.note(c.text(message.New("The input is saved in %s.\n", "입력을 저장했습니다: %s\n", path)))
	return nil
}

func cannotSave(path string, err error) error {
	if errors.Is(err, fs.ErrExist) {
		return message.New("%s exists, and --save replaces no file; remove it or choose another name",
			"%s: 이미 있는 파일은 덮어쓰지 않습니다. 파일을 지우거나 다른 이름을 골라 주세요", path)
	}
	return message.New("cannot save the input: %v", "입력을 저장할 수 없습니다: %v", err)
}
