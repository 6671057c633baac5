// Package cause names the reason for a crash, and the reader's line, from the
// words of a runtime, a sanitizer or a compiler. The terminal, the page and the
// grading of functions all use it.
package cause

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

// A Cause is the reason for one crash.
type Cause struct {
	Kind     Kind
	Text     *message.Message // a sentence with no full stop; never nil
	Evidence string           // the words that gave it away
}

// Message is the text followed by its evidence.
func (c Cause) Message() *message.Message {
	if c.Evidence == "" {
		return c.Text
	}
	return message.New("%v (%s)", "%v(%s)", c.Text, message.Clip(c.Evidence, 120))
}

// Each alternative captures the error in a line that states one.
const errorLine = `(?m)^(?:Exception in thread "[^"]*" |Caused by: |terminate called after throwing an instance of |panic: |fatal error: |FATAL ERROR: )(.+)` +
	`|^([\w.]*(?:Error|Exception|StopIteration)(?: \[\w+\])?(?::.*)?)\r?$` +
	`|^\S+:\d+(?::\d+)?: runtime error: (.+)` +
	`|ERROR: (AddressSanitizer: [^A].+)` + // an ABRT only follows the error
	`|(Assertion .+ failed|Assertion failed: .+|stack smashing detected|buffer overflow detected|relocation truncated to fit|undefined reference to .main.|function main is undeclared)`

// Of reads a program's standard error or a compiler's complaint. A program's own
// prints may hold any word, so only the last line that states an error counts.
// Without one, the ending does: a signal, an exit status or a trap, in any words.
func Of(stderr, ending string) Cause {
	if matches := regexp.MustCompile(errorLine).FindAllStringSubmatch(stderr, -1); matches != nil {
		found := Named(strings.Join(matches[len(matches)-1][1:], ""))
		if found.Kind == Access && regexp.MustCompile(`(?m)^\s*#\d+ \S+ in \w*scanf`).MatchString(stderr) {
			return Named("scanf argument is not an address")
		}
		return found
	}
	found := Named(ending)
	if found.Kind == Unknown && stderr == "" && strings.HasPrefix(ending, "exit status") {
		found.Text = message.New("the program must end with status 0", "프로그램은 종료 코드 0으로 끝나야 합니다")
	}
	return found
}

// Named looks up words that are known to be the error itself.
func Named(evidence string) Cause {
	// Addresses differ from run to run.
	evidence = regexp.MustCompile(` (?:on|at) (?:unknown )?(?:address |pc )?0x.*|\s+$`).ReplaceAllString(evidence, "")
	for _, r := range table {
		for _, sign := range r.signs {
			if strings.Contains(evidence, sign) {
				return Cause{r.kind, message.New(r.english, r.korean), evidence}
			}
		}
	}
	return Cause{Unknown, message.New("the program crashed", "프로그램이 비정상 종료했습니다"), evidence}
}

// Line returns the innermost line of a file that a trace or a compiler blames,
// from 1, or 0. The file's name, such as main.py, tells the language.
func Line(file, text string) int {
	pattern := `\b` + regexp.QuoteMeta(file)
	switch filepath.Ext(file) {
	case ".py": // the innermost call comes last
		pattern = `(?s).*` + pattern + `"?, line (\d+)`
	case ".c", ".cpp": // not a note, or a line that only includes or instantiates
		pattern = `(?m)` + pattern + `:(\d+):(?:\d+:)? (?:(?:fatal |runtime )?error|.*Assertion)` +
			`|^\s*#\d+ .*` + pattern + `:(\d+)|\(` + pattern + `: .*: (\d+)\)`
	default:
		pattern += `:(\d+)`
	}
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	line, _ := strconv.Atoi(strings.Join(match[1:], "")) // too many digits are no line
	return line
}
