package main

import (
	"embed"
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

//go:embed templates
var templates embed.FS

// start returns the files of a new lesson, whose notebook takes the next number.
func start(root, name string) (started files, notebook string, err error) {
	data := struct{ Name, Package, Function, Notebook string }{Name: name, Package: strings.ReplaceAll(name, "-", "")}
	if !regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`).MatchString(name) {
		return nil, "", errors.New("name the lesson in lower case with hyphens, as in make new-lesson NAME=two-pointers")
	}
	lessons, err := find(root)
	if err != nil {
		return nil, "", err
	}
	taken := []string{"main", "init", "internal", "kit", "lesson", "lessons"}
	for _, l := range lessons {
		taken = append(taken, l.Package)
	}
	if slices.Contains(taken, data.Package) || token.IsKeyword(data.Package) || types.Universe.Lookup(data.Package) != nil {
		return nil, "", fmt.Errorf("the Go name %s is taken: choose another name", data.Package)
	}
	for word := range strings.SplitSeq(name, "-") {
		data.Function += strings.ToUpper(word[:1]) + word[1:]
	}
	last := 0
	notebooks, _ := filepath.Glob(filepath.Join(root, "notebooks/[0-9]*.ipynb")) // sorted
	for _, path := range notebooks {
		_, _ = fmt.Sscanf(filepath.Base(path), "%d", &last) // the pattern gives it a digit
	}
	data.Notebook = fmt.Sprintf("%02d-%s", last+1, name)

	started, notebook = files{}, "notebooks/"+data.Notebook+".ipynb"
	for template, path := range map[string]string{
		"lesson": "lessons/" + name + "/lesson.go", "figures": "lessons/" + name + "/figures.go",
		"test": "lessons/" + name + "/figures_test.go", "charts": "charts/" + name + ".go", "notebook": notebook,
	} {
		if _, err := os.Stat(filepath.Join(root, path)); err == nil {
			return nil, "", fmt.Errorf("%s exists: choose another name", path)
		}
		text, err := templates.ReadFile("templates/" + template + ".txt")
		if err == nil {
			err = started.fill(path, string(text), data)
		}
		if err != nil {
			return nil, "", err
		}
	}
	return started, notebook, nil
}
