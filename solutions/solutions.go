// Package solutions holds a complete program for each problem, in four languages:
// NUMBER/main.py, main.cpp, Main.java and main.go. NUMBER/WAY has four more, for
// another way that a lesson teaches, and NUMBER/mistakes has each [Mistake].
package solutions

import (
	"embed"
	"fmt"
	"path"
	"strings"
)

// Files holds the programs. Their text may change in any release.
//
//go:embed [0-9]*
var Files embed.FS

// Languages are those of a folder's programs.
var Languages = [...]struct{ Name, File string }{
	{"Python", "main.py"}, {"C++", "main.cpp"}, {"Java", "Main.java"}, {"Go", "main.go"},
}

// Source returns a program, whole or only the named functions. folder is NUMBER,
// NUMBER/WAY or NUMBER/mistakes/NAME. Case and underscores in a name do not count.
func Source(folder, file string, functions ...string) (string, error) {
	source, err := wholeSource(folder, file)
	if err != nil || len(functions) == 0 {
		return source, err
	}
	excerpts := make([]string, len(functions))
	for i, name := range functions {
		if excerpts[i] = functionIn(source, name); excerpts[i] == "" {
			return "", fmt.Errorf("%s/%s에는 %s 함수가 없습니다", folder, file, name)
		}
	}
	return strings.Join(excerpts, "\n\n"), nil
}

func wholeSource(folder, file string) (string, error) {
	number, name, isMistake := strings.Cut(folder, "/mistakes/")
	if !isMistake {
		return read(path.Join(folder, file))
	}
	m, err := FindMistake(number + "/" + name)
	if err != nil {
		return "", err
	}
	return m.program(file)
}

func read(name string) (string, error) {
	text, err := Files.ReadFile(name)
	if err != nil {
		return "", fmt.Errorf("solutions/%s 파일이 없습니다", name)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n"), nil
}
