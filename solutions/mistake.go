package solutions

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// A Mistake is a problem's four programs with one fault put in. The file
// NUMBER/mistakes/NAME.txt holds the edits; CONTRIBUTING.md gives its form.
type Mistake struct {
	Problem, Name string
	Wrong         string   // the name in the problem's Spec.Wrong of a function with the same fault
	Shown         []string // the functions that a lesson lists; none means the whole program

	way   string
	edits []edit
}

type edit struct{ files, old, new []string }

// Mistakes returns the key of each, which is NUMBER/NAME.
func Mistakes() []string {
	keys, _ := fs.Glob(Files, "*/mistakes/*.txt") // the pattern is well formed
	for i, file := range keys {
		keys[i] = strings.Replace(strings.TrimSuffix(file, ".txt"), "/mistakes/", "/", 1)
	}
	return keys
}

// FindMistake reads the mistake whose key is NUMBER/NAME.
func FindMistake(key string) (Mistake, error) {
	number, name, _ := strings.Cut(key, "/")
	m := Mistake{Problem: number, Name: name}
	text, err := read(m.Folder() + ".txt")
	if err == nil {
		err = m.parse(text)
	}
	return m, err
}

// Folder is what [Source] knows the mistake's programs by.
func (m Mistake) Folder() string { return m.Problem + "/mistakes/" + m.Name }

func (m *Mistake) parse(text string) error {
	var files []string
	previous := ""
	for i, line := range strings.Split(text, "\n") {
		mark, rest, _ := strings.Cut(line, " ")
		if mark == "-" && previous != "-" {
			m.edits = append(m.edits, edit{files: files})
		}
		last := len(m.edits) - 1
		switch {
		case line == "":
		case mark == "wrong:":
			m.Wrong = rest
		case mark == "show:":
			m.Shown = strings.Fields(rest)
		case mark == "way:":
			m.way = rest
		case mark == "in:":
			files = strings.Fields(rest)
		case mark == "-" && files != nil:
			m.edits[last].old = append(m.edits[last].old, rest)
		case mark == "+" && (previous == "-" || previous == "+"):
			m.edits[last].new = append(m.edits[last].new, rest)
		default:
			return fmt.Errorf("%s.txt:%d: unexpected %q", m.Folder(), i+1, line)
		}
		previous = mark
	}
	return nil
}

// program has none of the model's comments, which would point at the changed line.
func (m Mistake) program(file string) (string, error) {
	source, err := read(path.Join(m.Problem, m.way, file))
	if err != nil {
		return "", err
	}
	source = withoutComments(source, file)
	model := source
	for _, e := range m.edits {
		if !slices.Contains(e.files, file) {
			continue
		}
		if source, err = e.apply(source); err != nil {
			return "", fmt.Errorf("%s.txt, in %s: %w", m.Folder(), file, err)
		}
	}
	if source == model {
		return "", fmt.Errorf("%s.txt changes nothing in %s", m.Folder(), file)
	}
	return source, nil
}

// apply takes a line "..." in the old text for all up to the next place where the rest stands.
func (e edit) apply(source string) (string, error) {
	start, end, isRange := strings.Cut(strings.Join(e.old, "\n"), "\n...\n")
	if count := strings.Count(source, start); count != 1 {
		return "", fmt.Errorf("%q stands %d times, and must stand once", start, count)
	}
	before, after, _ := strings.Cut(source, start)
	if isRange {
		var found bool
		if _, after, found = strings.Cut(after, end); !found {
			return "", fmt.Errorf("%q does not follow %q", end, start)
		}
	}
	// Text that is only removed takes its emptied line with it.
	if trimmed := strings.TrimRight(before, " \t"); e.new == nil && strings.HasSuffix(trimmed, "\n") && strings.HasPrefix(after, "\n") {
		return trimmed + after[1:], nil
	}
	return before + strings.Join(e.new, "\n") + after, nil
}

func withoutComments(source, file string) string {
	opener := "//"
	if path.Ext(file) == ".py" {
		opener = "#"
	}
	var kept strings.Builder
	for line := range strings.Lines(source) {
		if at := commentAt(line, opener); at < 0 {
			kept.WriteString(line)
		} else if code := strings.TrimRight(line[:at], " \t"); code != "" {
			kept.WriteString(code + "\n")
		}
	}
	return kept.String()
}

// commentAt returns the first place of opener outside quotes, or -1.
func commentAt(line, opener string) int {
	var quote byte
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case quote == 0 && strings.HasPrefix(line[i:], opener):
			return i
		case quote == 0 && (c == '"' || c == '\'' || c == '`'):
			quote = c
		case c == quote:
			quote = 0
		case c == '\\':
			i++
		}
	}
	return -1
}
