// Package language builds a reader's source file, once, into a program that runs
// as it would on a contest judge.
package language

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/judge/confine"
)

// A Language is one that check takes as a source file.
type Language struct {
	Key     string // whose limits it has, as package grading spells it
	endings []string
	plan    func(source string, room room) (plan, error)
	empty   string // a program that surely compiles
}

// room is the memory that a program gets, in bytes.
type room struct{ memory, stack int64 }

// A plan is how one source is built, in a folder of its own, and run. An argument
// that starts with ./ names something in that folder.
type plan struct {
	file     string            // the source's name there
	extras   map[string]string // more files
	builds   [][]string        // commands, of which one must succeed
	link     []string          // then this one, if any
	run      []string
	env      []string
	readable []string // the toolchain

	checked *plan // a slower build that reports faults which this one hides
}

var languages = []Language{
	{"python", []string{".py"}, planPython, ""},
	{"cpp", []string{".cpp", ".cc", ".cxx"}, planCpp, "#include <cstdio>\nint main() {}"},
	{"cpp", []string{".c"}, planC, "#include <stdio.h>\nint main() {}"},
	{"java", []string{".java"}, planJava, "class Main {}"},
	{"go", []string{".go"}, planGo, "package main\nfunc main() {}"},
	{"js", []string{".js"}, planJavaScript, ""},
}

// Of returns the language of a file, by its ending.
func Of(path string) (Language, bool) {
	for _, l := range languages {
		if slices.Contains(l.endings, strings.ToLower(filepath.Ext(path))) {
			return l, true
		}
	}
	return Language{}, false
}

// IsSource reports whether a file is in one of the languages, by its ending.
func IsSource(path string) bool {
	_, known := Of(path)
	return known
}

// Language returns the source's language.
func (s Source) Language() (Language, bool) { return Of(cmp.Or(s.Ending, s.Name)) }

// CanConfine returns nil, or the reason why programs can only run unconfined here.
func CanConfine() error { return confine.Available() }
