package command

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/algonote/algonote/internal/judge/function"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/statement"
	"github.com/algonote/algonote/judge/problem"
)

// functionForm returns the form for check --function, or why it cannot be used.
func (r request) functionForm() (*function.Form, error) {
	if len(r.command) > 0 || strings.EqualFold(filepath.Ext(r.source.Name), ".c") {
		return nil, message.New("--function takes a .py, .cpp, .java, .go or .js file", "--function은 .py, .cpp, .java, .go, .js 파일에만 쓸 수 있습니다")
	}
	return function.Of(r.problem)
}

func (c console) describeFunction(p *problem.Problem) (*function.Description, error) {
	form, err := function.Of(p)
	if err != nil {
		return nil, err
	}
	d, err := form.Describe(c.text)
	return &d, err
}

// functionSections stand in place of a statement's samples.
func (c console) functionSections(d *function.Description, section func(heading *message.Message, body string)) {
	section(message.New("The function", "함수"), "- "+strings.Join(d.Notes, "\n- "))
	row := func(cells ...string) string {
		for i, cell := range cells {
			cells[i] = strings.NewReplacer("\n  ", " ", "|", `\|`).Replace(cell)
		}
		return "| " + strings.Join(cells, " | ") + " |\n"
	}
	table := row(append(d.Parameters, c.text(message.New("result", "반환값")))...) + strings.Repeat("|---", len(d.Parameters)+1) + "|\n"
	for _, sample := range d.Samples {
		table += row(append(sample.Arguments, sample.Result)...)
	}
	if len(d.Samples) > 0 {
		section(message.New("Samples", "입출력 예"), table)
	}
	for _, l := range statement.Languages {
		section(message.New("Starter in %s", "%s 시작 코드", l.Name), fmt.Sprintf("```%s\n%s```", l.Key, d.Starters[l.Key]))
	}
}

func (c console) callText(report function.Report) string {
	text := c.excerpt(message.New("call", "호출"), report.Call.Text, 1) + c.excerpt(message.New("expected result", "정답"), report.Call.Expected, 1)
	if report.Verdict == grading.WrongAnswer {
		text += c.excerpt(message.New("returned", "반환값"), report.Call.Returned, 1)
	}
	if report.Prints != "" {
		text += c.excerpt(message.New("debugging output", "디버깅 출력"), report.Prints, 1)
	}
	return text
}

// functionJSON is the field that --function adds to a report.
type functionJSON struct {
	function.Call
	Prints     string         `json:"prints"`
	Accuracy   function.Score `json:"accuracy"`
	Efficiency function.Score `json:"efficiency"`
}
