package lesson

import (
	"path"
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/solutions"
)

var programs = [...]struct{ language, file string }{
	{"Python", "main.py"}, {"C++", "main.cpp"}, {"Java", "Main.java"}, {"Go", "main.go"},
}

// Code lists the programs of a folder of solutions, such as "11729": whole, or
// only the named functions. Case and underscores in a name do not count.
func Code(f *kit.Frame, folder string, functions ...string) {
	for _, program := range programs {
		text, err := solutions.Files.ReadFile(path.Join(folder, program.file))
		if err != nil {
			f.Refuse("%s에는 %s 풀이가 없습니다.", folder, program.language)
		}
		source := strings.ReplaceAll(string(text), "\r\n", "\n")
		var excerpts []string
		for _, name := range functions {
			if excerpts = append(excerpts, functionIn(source, name)); slices.Contains(excerpts, "") {
				f.Refuse("%s의 %s 풀이에는 %s 함수가 없습니다.", folder, program.language, name)
			}
		}
		if len(functions) > 0 {
			source = strings.Join(excerpts, "\n\n")
		}
		f.Code(program.language, source)
	}
}

// functionIn cuts out a top-level function or a method of Main, with the comment
// above it. It goes by indentation, which all four languages keep.
func functionIn(source, name string) string {
	lines := strings.Split(source, "\n")
	start := slices.IndexFunc(lines, func(line string) bool { return declares(line, name) })
	if start < 0 {
		return ""
	}
	indent := strings.TrimSuffix(lines[start], strings.TrimLeft(lines[start], " "))
	isInside := func(line string) bool {
		return line == "" || strings.HasPrefix(line, indent+" ") || strings.HasPrefix(line, "\t") || strings.HasPrefix(line, indent+")")
	}
	end := start + 1
	for end < len(lines) && isInside(lines[end]) {
		end++
	}
	if end < len(lines) && lines[end] == indent+"}" {
		end++
	}
	for start > 0 && slices.ContainsFunc([]string{"// ", "# ", "@"}, func(mark string) bool { return strings.HasPrefix(lines[start-1], indent+mark) }) {
		start--
	}
	for i := start; i < end; i++ {
		lines[i] = strings.TrimPrefix(lines[i], indent)
	}
	return strings.TrimRight(strings.Join(lines[start:end], "\n"), "\n")
}

var plain = strings.NewReplacer("_", "", "*", "", "&", "")

func declares(line, name string) bool {
	head, _, hasParameters := strings.Cut(strings.TrimPrefix(line, "    static "), "(")
	words := strings.Fields(plain.Replace(head))
	return hasParameters && len(words) > 1 && !strings.ContainsAny(head, "=#/") && head == strings.TrimLeft(head, " \t") &&
		!strings.HasSuffix(line, ";") && strings.EqualFold(words[len(words)-1], plain.Replace(name))
}
