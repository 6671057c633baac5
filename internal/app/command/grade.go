package command

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/app/class"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

// A cell of the CSV holds this much of an input or of a compiler's message.
const longestCell = 2000

// A test stands in for a system that cannot.
var canConfine = language.CanConfine

// An assignment is the command line of grade.
type assignment struct {
	folder, sheet, roster string
	problems              []string // their keys; none means those that the files name
	options               problem.CheckOptions
	unconfined            bool
}

func (c console) grade(args []string) error {
	a, err := c.parseGrade(args)
	if err != nil {
		return err
	}
	if err := canConfine(); err == nil {
		a.unconfined = false // the flag only permits it
	} else if !a.unconfined {
		return message.New("students' programs could read and change your files: %v. Grade on Linux or WSL 2, or accept that with --unconfined",
			"학생의 프로그램이 내 파일을 읽고 바꿀 수 있습니다: %v. Linux나 WSL 2에서 채점하거나, 위험을 감수하려면 --unconfined를 붙여 주세요", err)
	}
	handedIn, err := c.readClass(a)
	if err != nil {
		return err
	}
	if err := class.CheckSheet(a.sheet); err != nil {
		return err
	}
	if !slices.ContainsFunc(handedIn.Students, func(s *class.Student) bool { return len(s.Work) > 0 }) {
		return message.New("%s has no file to grade", "%s: 채점할 파일이 없습니다", a.folder)
	}
	journal, err := openJournal(a)
	if err != nil {
		return err
	}
	if err := c.mark(handedIn, a, journal); err != nil {
		return err
	}

	// A closed pipe ends the command, so the file comes first.
	sheetErr := class.WriteSheet(a.sheet, c.sheetRows(handedIn))
	printErr := c.print(aligned(c.tableRows(handedIn)))
	if sheetErr != nil {
		return sheetErr
	}
	journal.Finish()
	c.noteLoose(handedIn)
	c.noteLine(message.New("Wrote %s", "저장했습니다: %s", a.sheet))
	if open := countOpen(handedIn); open > 0 {
		return message.New("%d of the marks could not be settled; the CSV says why", "%d칸은 판정을 내리지 못했습니다. 이유는 CSV에 있습니다", open)
	}
	return printErr
}

func (c console) parseGrade(args []string) (a assignment, err error) {
	var flags flag.FlagSet
	var seed, timeLimit *string
	optional(&flags, "seed", &seed)
	optional(&flags, "time-limit", &timeLimit)
	flags.StringVar(&a.sheet, "csv", "", "")
	flags.StringVar(&a.roster, "roster", "", "")
	flags.BoolVar(&a.unconfined, "unconfined", false, "")
	operands, err := parseFlags(&flags, args)
	if err != nil {
		return a, err
	}
	if len(operands) == 0 {
		return a, misuse(message.New("the folder is missing", "폴더가 빠졌습니다"))
	}
	a.folder = operands[len(operands)-1]
	if info, err := os.Stat(a.folder); err == nil && !info.IsDir() {
		a.sheet = cmp.Or(a.sheet, strings.TrimSuffix(a.folder, filepath.Ext(a.folder))+"-grades.csv")
	}
	a.sheet = cmp.Or(a.sheet, filepath.Join(a.folder, class.DefaultSheet))
	for _, name := range operands[:len(operands)-1] {
		p, err := grading.Find(c.problems, name)
		if err != nil {
			return a, err
		}
		if !slices.Contains(a.problems, p.Key()) {
			a.problems = append(a.problems, p.Key())
		}
	}
	if len(c.problems) == 1 {
		a.problems = []string{c.problems[0].Key()}
	}
	a.options, err = parseOptions(seed, timeLimit)
	return a, err
}

func (c console) readClass(a assignment) (_ *class.Class, err error) {
	var roster class.Roster
	if a.roster != "" {
		if roster, err = class.ReadRoster(a.roster); err != nil {
			return nil, err
		}
	}
	self, _ := os.Executable() // an author's grader often lies in the folder
	files, err := class.Collect(a.folder, a.sheet, class.JournalOf(a.sheet), a.roster, self)
	if err != nil {
		return nil, err
	}
	var catalogue []class.Problem
	for _, p := range c.problems {
		catalogue = append(catalogue, class.Problem{Key: p.Key(), Name: p.Name})
	}
	return class.Sort(files, a.problems, catalogue, roster), nil
}

// openJournal ties earlier marks to this very program, as an author's next grader may have other cases.
func openJournal(a assignment) (*class.Journal, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	program, err := os.ReadFile(self)
	if err != nil {
		return nil, err
	}
	return class.OpenJournal(a.sheet, fmt.Append(program, a.options.Seed, a.options.TimeLimit))
}

// mark runs one program at a time, so that none slows another.
func (c console) mark(handedIn *class.Class, a assignment, journal *class.Journal) error {
	var works []*class.Work
	for _, s := range handedIn.Students {
		works = append(works, s.Work...)
	}
	works = slices.DeleteFunc(works, func(w *class.Work) bool { return w.Trouble != nil })
	ctx, stop := untilInterrupted()
	defer stop()
	for i, w := range works {
		if journal.Recall(w) {
			c.noteLine(message.New("[%d/%d] %s: %v, as graded before", "[%d/%d] %s: %v(지난번에 채점함)", i+1, len(works), w.Path, verdictOf(w)))
			continue
		}
		err := c.markOne(ctx, w, a)
		if ctx.Err() != nil {
			return message.New("the grading was interrupted after %d of %d files; the same command goes on from there",
				"파일 %[2]d개 중 %[1]d개를 채점하고 중단했습니다. 같은 명령을 다시 실행하면 이어서 채점합니다", i, len(works))
		}
		if err != nil {
			w.Trouble = message.New("%v", "%v", err)
			continue
		}
		if err := journal.Keep(w); err != nil {
			return err
		}
		c.noteLine(message.New("[%d/%d] %s: %v", "[%d/%d] %s: %v", i+1, len(works), w.Path, verdictOf(w)))
	}
	return nil
}

// markOne fails where there is no verdict, for want of a compiler, say.
func (c console) markOne(ctx context.Context, w *class.Work, a assignment) error {
	p, err := grading.Find(c.problems, w.Problem)
	if err != nil {
		return err
	}
	source := language.Source{Name: w.Path, Ending: filepath.Ext(w.SourceName()), Content: w.Content}
	report, _, err := request{problem: p, source: source, options: a.options, unconfined: a.unconfined}.grade(ctx)
	w.Mark = class.Mark{
		Verdict: string(report.Verdict), Passed: report.Passed, Reason: report.Reason, Remark: report.Remark,
		Input: message.Clip(report.Input, longestCell), Stderr: message.Clip(report.Stderr, longestCell),
	}
	if report.SourceLine > 0 {
		w.Mark.Reason = message.New("%v (line %d)", "%v(%d번째 줄)", report.Reason, report.SourceLine)
	}
	return err
}

// noteLoose repeats on the terminal what the teacher must look at.
func (c console) noteLoose(handedIn *class.Class) {
	for _, s := range handedIn.Students {
		if s.Doubt != nil {
			c.noteLine(message.New("%s: %v", "%s: %v", s.Name, s.Doubt))
		}
		for _, w := range s.Work {
			if w.Trouble != nil {
				c.noteLine(message.New("Not graded: %s: %v", "채점 안 함: %s: %v", w.Path, w.Trouble))
			}
		}
	}
}

func (c console) noteLine(m *message.Message) {
	c.note(oneLine(c.text(m)) + "\n")
}
