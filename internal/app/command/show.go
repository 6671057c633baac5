package command

import (
	"flag"
	"fmt"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/judge/function"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/statement"
)

func (c console) show(args []string) error {
	var flags flag.FlagSet
	var hintsText *string
	optional(&flags, "hints", &hintsText)
	asJSON := flags.Bool("json", false, "")
	isFunction := flags.Bool("function", false, "")
	operands, err := parseFlags(&flags, args)
	if err != nil {
		return err
	}
	p, err := c.findProblem(operands, 1)
	if err != nil {
		return err
	}
	hints := 0
	if hintsText != nil {
		if hints, err = strconv.Atoi(*hintsText); err != nil || hints < 0 {
			return badValue("hints", *hintsText, message.New("a whole number from 0", "0 이상의 정수"))
		}
	}
	s, err := statement.Of(p)
	if err != nil {
		return err
	}
	var called *function.Description
	if *isFunction {
		if called, err = c.describeFunction(p); err != nil {
			return err
		}
	}
	if *asJSON {
		return c.printJSON(struct {
			statement.Statement
			Function *function.Description `json:"function,omitempty"`
		}{s, called})
	}
	return c.print(c.statementText(s, p.Task(), hints, called))
}

// statementText is Markdown that reads well as it is. called is nil except for the function form.
func (c console) statementText(s statement.Statement, task *grading.Task, hints int, called *function.Description) string {
	var text strings.Builder
	section := func(heading *message.Message, body string) {
		fmt.Fprintf(&text, "\n## %s\n\n%s\n", c.text(heading), strings.TrimSuffix(body, "\n"))
	}
	wording := s.English
	if c.korean {
		wording = s.Wording
	}
	label := s.Name
	if s.Number != 0 {
		label = fmt.Sprintf("%d, %s", s.Number, s.Name)
	}
	fmt.Fprintf(&text, "# %s (%s)\n\n%s\n", wording.Title, label, wording.Statement)

	table := c.text(task.Limits.Describe()) + "\n\n"
	for _, l := range statement.Languages {
		limit := s.Limits[l.Key]
		table += c.text(message.New("- %s: %g s, %d MB\n", "- %s: %g초, %d MB\n", l.Name, limit.Seconds, limit.Megabytes))
	}
	if wider := task.Layout.WiderRanges(); len(wider) > 0 {
		table += c.text(message.New("\n`solve` also answers inputs in these wider ranges, which are not tested:\n\n",
			"\n`solve`는 다음 범위의 입력까지 답합니다. 채점에는 문제의 범위만 씁니다.\n\n"))
		for _, line := range wider {
			table += "- " + c.text(line) + "\n"
		}
	}
	section(message.New("Limits", "제한"), table)
	if called != nil {
		c.functionSections(called, section)
		s.Samples = nil
	}
	for i, sample := range s.Samples {
		section(message.New("Sample input %d", "예제 입력 %d", i+1), sample.Input)
		section(message.New("Sample output %d", "예제 출력 %d", i+1), sample.Output)
	}
	for i, hint := range s.Hints {
		if i == hints {
			text.WriteString(c.text(message.New("\nAdd --hints %d for hint %[1]d of %d.\n", "\n힌트 %[2]d개 가운데 %[1]d번째를 보려면 --hints %[1]d 옵션을 붙이세요.\n", i+1, len(s.Hints))))
			break
		}
		section(message.New("Hint %d", "힌트 %d", i+1), hint)
	}
	return text.String()
}
