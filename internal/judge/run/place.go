package run

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

// placed adds the innermost of the reader's lines in a stack trace.
func (f Function) placed(outcome Outcome, stack string) Outcome {
	for text := range strings.Lines(stack) {
		location, isLocation := strings.CutPrefix(text, "\t")
		location, _, _ = strings.Cut(strings.TrimSpace(location), " +0x")
		stem, number, _ := strings.Cut(location, ".go:")
		line, err := strconv.Atoi(number)
		if !isLocation || err != nil || filepath.Dir(stem) != f.Folder {
			continue
		}
		file := stem + ".go"
		source, _ := os.ReadFile(file) // a program may have left its source behind
		if lines := strings.Split(string(source), "\n"); line <= len(lines) {
			outcome.Source = strings.TrimSpace(lines[line-1])
		}
		outcome.Line = line
		outcome.Place = message.New("It stopped in line %d of %s", "%[2]s의 %[1]d번째 줄에서 멈췄습니다", line, filepath.Base(file))
		if file == filepath.Join(os.Getenv("GONB_TMP_DIR"), "main.go") {
			outcome.Line, outcome.Place = placeInCell(source, line)
		}
		break
	}
	return outcome
}

// placeInCell counts a line from the start of its declaration. GoNB sorts the
// declarations of all cells into one file, and keeps to itself where each was.
func placeInCell(source []byte, line int) (int, *message.Message) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if err != nil {
		return 0, nil
	}
	within := func(node ast.Node) (int, bool) {
		first := files.Position(node.Pos()).Line
		return line - first + 1, first <= line && line <= files.Position(node.End()).Line
	}
	for node := range ast.Preorder(file) {
		var name string
		switch declared := node.(type) {
		case *ast.FuncDecl:
			name = declared.Name.Name
		case *ast.ValueSpec:
			name = declared.Names[0].Name
		default:
			continue
		}
		nth, found := within(node)
		switch {
		case found && name == "main" && strings.Contains(string(source), "func main() {\n\tflag.Parse()\n"):
			return nth - 1, message.New("It stopped in line %d, counting from %%%%", "%%%%부터 세어 %d번째 줄에서 멈췄습니다", nth-1)
		case found:
			return nth, message.New("It stopped in line %d of %s", "%[2]s의 %[1]d번째 줄에서 멈췄습니다", nth, name)
		}
	}
	return 0, nil
}
