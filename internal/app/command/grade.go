package command

import (
	"context"
	"flag"
	"path/filepath"
	"slices"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

const defaultSheet = "algonote-grades.csv"

// An assignment is the command line of grade.
type assignment struct {
	folder, sheet string
	problems      []*problem.Problem // none means those that the files name
	options       problem.CheckOptions
}

// grade runs one program at a time, so that none slows another.
func (c console) grade(args []string) error {
	a, err := c.parseGrade(args)
	if err != nil {
		return err
	}
	class, err := readClass(a, c.problems)
	if err != nil {
		return err
	}
	defer c.noteStrays(class.strays)
	if len(class.submissions) == 0 {
		return message.New("%s has no source file to grade", "%s: 채점할 소스 파일이 없습니다", a.folder)
	}
	if err := checkSheet(a.sheet); err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	ungraded := 0
	for i, s := range class.submissions {
		if !s.grade(ctx, a.options) {
			ungraded++
		}
		if ctx.Err() != nil {
			return message.New("the grading was interrupted, and no CSV was written", "채점을 중단했습니다. CSV는 쓰지 않았습니다")
		}
		outcome := s.verdict()
		if s.trouble != nil {
			outcome = message.New("%v: %v", "%v: %v", outcome, s.trouble)
		}
		c.noteLine(message.New("[%d/%d] %s: %v", "[%d/%d] %s: %v", i+1, len(class.submissions), s.shown, outcome))
	}

	// A closed pipe ends the command, so the file comes first.
	sheetErr := writeSheet(a.sheet, c.rows(class, true))
	printErr := c.print(aligned(c.rows(class, false)))
	if sheetErr != nil {
		return sheetErr
	}
	c.noteLine(message.New("Wrote %s", "저장했습니다: %s", a.sheet))
	if ungraded > 0 {
		return message.New("%d of the files could not be graded; the CSV says why", "파일 %d개는 채점하지 못했습니다. 까닭은 CSV에 있습니다", ungraded)
	}
	return printErr
}

func (c console) parseGrade(args []string) (a assignment, err error) {
	var flags flag.FlagSet
	var seed, timeLimit *string
	optional(&flags, "seed", &seed)
	optional(&flags, "time-limit", &timeLimit)
	flags.StringVar(&a.sheet, "csv", "", "")
	operands, err := parseFlags(&flags, args)
	if err != nil {
		return a, err
	}
	if len(operands) == 0 {
		return a, misuse(message.New("the folder is missing", "폴더가 빠졌습니다"))
	}
	if a.folder = operands[len(operands)-1]; a.sheet == "" {
		a.sheet = filepath.Join(a.folder, defaultSheet)
	}
	for _, name := range operands[:len(operands)-1] {
		p, err := grading.Find(c.problems, name)
		if err != nil {
			return a, err
		}
		if !slices.Contains(a.problems, p) {
			a.problems = append(a.problems, p)
		}
	}
	if len(c.problems) == 1 {
		a.problems = c.problems
	}
	a.options, err = parseOptions(seed, timeLimit)
	return a, err
}

// grade reports whether there is a verdict, which a missing compiler prevents.
func (s *submission) grade(ctx context.Context, options problem.CheckOptions) bool {
	var report problem.Report
	source, err := language.ReadSource(s.path)
	if err == nil {
		report, _, err = request{problem: s.problem, source: source, options: options}.grade(ctx)
	}
	// The counterexamples of a whole class could fill the memory.
	s.report = problem.Report{Verdict: report.Verdict, Reason: report.Reason, Passed: report.Passed, Total: report.Total}
	s.trouble = err
	return err == nil
}

func (s *submission) verdict() *message.Message {
	switch {
	case s == nil:
		return message.New("no file", "미제출")
	case s.trouble != nil:
		return message.New("not graded", "채점 못 함")
	}
	return grading.VerdictName(s.report.Verdict)
}

func (c console) noteStrays(strays []stray) {
	for _, s := range strays {
		c.noteLine(message.New("Skipped %s: %v", "건너뜀 %s: %v", s.shown, s.why))
	}
}

func (c console) noteLine(m *message.Message) {
	c.note(oneLine(c.text(m)) + "\n")
}
