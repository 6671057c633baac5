package command

import (
	"cmp"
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

	"github.com/algonote/algonote/internal/judge/function"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

// A request is the command line of check.
type request struct {
	problem    *problem.Problem
	source     language.Source // or else
	command    []string
	form       *function.Form // nil unless the source is a function
	unconfined bool
	options    problem.CheckOptions
	save       *string
	json       bool
}

func (c console) check(args []string) error {
	r, err := c.parseCheck(args)
	if err != nil {
		return err
	}
	if len(r.command) == 0 {
		if r.source, err = language.ReadSource(r.source.Name); err != nil {
			return err
		}
		if why := language.CanConfine(); why != nil && !r.unconfined {
			r.unconfined = true
			c.note(c.text(message.New("The program runs unconfined, with your own rights: %v.\n", "프로그램을 격리하지 않고 사용자의 권한으로 실행합니다. %v.\n", why)))
		}
	}
	ctx, stop := untilInterrupted()
	defer stop()
	progress := meter{console: c, inPlace: isTerminal(c.stderr)}
	r.options.Progress = progress.show
	report, limits, err := r.grade(ctx)
	progress.clear()
	if ctx.Err() != nil {
		return message.New("the check was interrupted", "채점을 중단했습니다")
	}
	if err != nil {
		return err
	}

	if r.json {
		err = c.printJSON(c.reportJSON(r, report))
	} else {
		c.note(c.reportText(report, limits, r.form != nil))
	}
	if errors.Is(err, syscall.EPIPE) {
		err = nil // the exit status must still tell the verdict
	}
	if report.Verdict == problem.Accepted {
		return err
	}
	if r.save != nil && report.Verdict != problem.CompileError {
		err = errors.Join(err, c.save(*r.save, report.Input))
	}
	if err != nil {
		return err
	}
	return errRejected
}

// grade also returns the limits that a source file ran under. Only a function's report has more than a program's.
func (r request) grade(ctx context.Context) (report function.Report, limits grading.Options, err error) {
	if len(r.command) > 0 {
		report.Report, err = r.problem.Check(ctx, r.command, r.options)
		return report, limits, err
	}
	if err := r.problem.Err(); err != nil {
		return report, limits, err
	}
	l, _ := r.source.Language()
	allowed := r.problem.Task().Limits.For(grading.Language(l.Key))
	limits = grading.Options{
		Seed: r.options.Seed, Progress: r.options.Progress, Source: r.source.Text(),
		TimeLimit: cmp.Or(r.options.TimeLimit, allowed.Time), MemoryLimit: allowed.Memory,
	}
	var called *function.Program
	if r.form != nil {
		called = r.form.Attach(grading.Language(l.Key), limits.Source)
		r.source.Content = []byte(called.Text)
	}
	program, err := language.Build(ctx, r.source, language.Options{Time: limits.TimeLimit, Megabytes: limits.MemoryLimit, Unconfined: r.unconfined})
	if err != nil {
		return report, limits, err
	}
	defer program.Close()
	limits.Diagnose = func(report *grading.Report, passes func(grading.Runner) bool) { program.Diagnose(ctx, report, passes) }
	runner := func(input string, outputLimit int) (run.Outcome, error) { return program.Run(ctx, input, outputLimit) }
	if called != nil {
		report, err = called.Judge(runner, limits)
	} else {
		report.Report, err = r.problem.Judge(runner, limits)
	}
	return report, limits, err
}

// The program has its own process group, so Ctrl-C does not reach it by itself.
func untilInterrupted() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, hangUp)
}

// hangUp is SIGHUP, which package syscall does not name on every system.
const hangUp = syscall.Signal(1)

func (c console) parseCheck(args []string) (r request, err error) {
	if at := slices.Index(args, "--"); at >= 0 {
		args, r.command = args[:at], args[at+1:]
	}
	var flags flag.FlagSet
	var seed, timeLimit *string
	optional(&flags, "seed", &seed)
	optional(&flags, "time-limit", &timeLimit)
	optional(&flags, "save", &r.save)
	flags.BoolVar(&r.unconfined, "unconfined", false, "")
	flags.BoolVar(&r.json, "json", false, "")
	isFunction := flags.Bool("function", false, "")
	operands, err := parseFlags(&flags, args)
	if len(r.command) == 0 && !errors.Is(err, flag.ErrHelp) {
		// A command without its -- has flags of its own, so this comes before their error.
		if len(operands) < 2 && err == nil || len(operands) >= 2 && !language.IsSource(operands[1]) {
			return r, misuse(message.New(
				"after the problem, name a .py, .c, .cpp, .java, .go or .js file, or put -- and the command to grade, as in: algonote check 15990 -- python3 main.py",
				"문제 뒤에 .py, .c, .cpp, .java, .go, .js 파일을 적거나, --와 채점할 명령을 적어 주세요. 예: algonote check 15990 -- python3 main.py"))
		}
		if err == nil {
			r.source.Name = operands[1]
			operands = slices.Delete(operands, 1, 2)
		}
	}
	if err != nil {
		return r, err
	}
	if r.problem, err = c.findProblem(operands, 1); err != nil {
		return r, err
	}
	if *isFunction {
		if r.form, err = r.functionForm(); err != nil {
			return r, err
		}
	}
	if r.options, err = parseOptions(seed, timeLimit); err != nil {
		return r, err
	}
	if r.save != nil {
		if _, err := os.Lstat(*r.save); err == nil {
			return r, cannotSave(*r.save, fs.ErrExist)
		}
	}
	return r, nil
}

func parseOptions(seed, timeLimit *string) (options problem.CheckOptions, err error) {
	if seed != nil {
		if options.Seed, err = strconv.ParseUint(*seed, 10, 64); err != nil {
			return options, badValue("seed", *seed, message.New("a whole number from 0 to 2^64 - 1", "0 이상 2^64 미만의 정수"))
		}
	}
	if timeLimit != nil {
		options.TimeLimit, err = parseTimeLimit(*timeLimit)
	}
	return options, err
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

func (c console) save(path, input string) error {
	if err := writeNew(path, input); err != nil {
		return cannotSave(path, err)
	}
	c.note(c.text(message.New("The input is saved in %s.\n", "입력을 저장했습니다: %s\n", path)))
	return nil
}

// writeNew never replaces a file: a slip of the hand could name the solution.
func writeNew(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

func cannotSave(path string, err error) error {
	if errors.Is(err, fs.ErrExist) {
		return message.New("%s exists, and --save replaces no file; remove it or choose another name",
			"%s: 이미 있는 파일은 덮어쓰지 않습니다. 파일을 지우거나 다른 이름을 골라 주세요", path)
	}
	return message.New("cannot save the input: %v", "입력을 저장할 수 없습니다: %v", err)
}
