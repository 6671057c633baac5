package run

import (
	"regexp"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

// A cause is a usual reason for a crash, and what gives it away in standard
// error, the name of the signal or the status on Windows.
type cause struct {
	english, korean string
	signs           []string
}

var stackOverflow = cause{
	"stack overflow: the recursion never reaches a base case or goes too deep, or a local array is too large",
	"스택 오버플로: 재귀가 기저 조건에 닿지 않거나 너무 깊습니다. 지역 배열이 너무 클 수도 있습니다",
	[]string{"StackOverflowError", "stack overflow", "Maximum call stack size", "0xc00000fd"},
}

var noMemory = cause{
	"out of memory", "메모리가 모자랍니다",
	[]string{"MemoryError", "std::bad_alloc", "out of memory"},
}

// The first that matches is named.
var causes = []cause{
	{"the recursion passed Python's limit: check the base case, then raise the limit with sys.setrecursionlimit or use a loop",
		"재귀가 Python의 깊이 제한을 넘었습니다. 기저 조건을 확인한 뒤, sys.setrecursionlimit으로 제한을 늘리거나 반복문으로 바꾸세요",
		[]string{"RecursionError"}},
	stackOverflow,
	noMemory,
	{"an index is out of range", "인덱스가 범위를 벗어났습니다",
		[]string{"IndexError", "IndexOutOfBounds", "std::out_of_range", "index out of range", "slice bounds out of range"}},
	{"division by zero", "0으로 나누었습니다",
		[]string{"ZeroDivisionError", "/ by zero", "divide by zero", "Division by zero", "floating point exception", "0xc0000094"}},
	{"a file is missing: read standard input, as a judge gives no files", "없는 파일을 열었습니다. 채점할 때는 파일이 없으니 표준 입력에서 읽으세요",
		[]string{"FileNotFound", "NoSuchFileException", "ENOENT"}},
	{"the program read past the end of the input", "입력이 끝났는데 더 읽으려 했습니다",
		[]string{"EOFError", "No line found"}},
	{"the input was not what the program expected: check the format, and the range of each number's type",
		"입력이 프로그램의 예상과 다릅니다. 입력 형식과 자료형의 범위를 확인하세요",
		[]string{"invalid literal for int", "values to unpack", "NumberFormatException", "InputMismatchException", "NoSuchElementException"}},
	{"a module is not installed", "설치되지 않은 모듈을 불러왔습니다",
		[]string{"ModuleNotFoundError", "Cannot find module"}},
	{"a value that does not exist (null) was used", "없는 값(null)을 사용했습니다",
		[]string{"NullPointerException", "nil pointer dereference", "'NoneType'", "properties of undefined"}},
	{"invalid memory access: usually an index out of range, a null pointer or a stack overflow",
		"잘못된 메모리 접근입니다. 범위를 벗어난 인덱스, 널 포인터, 스택 오버플로가 흔한 원인입니다",
		[]string{"segmentation fault", "bus error", "0xc0000005"}},
	{"an illegal instruction: usually a function that ends without returning its value",
		"잘못된 명령을 실행했습니다. 값을 돌려주지 않고 끝나는 함수가 흔한 원인입니다",
		[]string{"illegal instruction", "signal: trace", "0xc000001d"}},
}

func (c cause) shownBy(text string) bool {
	for _, sign := range c.signs {
		if strings.Contains(text, sign) {
			return true
		}
	}
	return false
}

func lacksMemory(stderr string) bool { return noMemory.shownBy(stderr) }

const errorLine = `(?m)^(?:Exception in thread "\w+" |terminate called after throwing an instance of |panic: |fatal error: )(.+)` +
	`|^(\w+(?:Error|Exception)\b.*)|(Assertion .+ failed)`

func (p *process) causeOfCrash() *message.Message {
	status, stderr := p.state.String(), p.stderr.both()
	found := cause{english: "the program crashed", korean: "프로그램이 비정상 종료했습니다"}
	if p.state.Exited() && stderr == "" {
		found = cause{english: "the program must end with status 0", korean: "프로그램은 종료 코드 0으로 끝나야 합니다"}
	}
	// A program's own prints may hold any word, so look only at the error itself.
	evidence := status
	if matches := regexp.MustCompile(errorLine).FindAllStringSubmatch(stderr, -1); matches != nil {
		last := matches[len(matches)-1]
		evidence = last[1] + last[2] + last[3]
	}
	for _, c := range causes {
		if c.shownBy(evidence) {
			found = c
			break
		}
	}
	if strings.Contains(status, "segmentation fault") && p.stackSize > 0 && p.stack > p.stackSize/2 {
		found = stackOverflow
	}
	return message.New(found.english+" (%s)", found.korean+"(%s)", message.Clip(strings.TrimSpace(evidence), 120))
}
