package solutions

import (
	"slices"
	"strings"
)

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
