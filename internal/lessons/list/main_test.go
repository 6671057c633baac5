package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestListsNameEveryLesson(t *testing.T) {
	t.Chdir("..")
	source, err := os.ReadFile("lessons.go")
	if err != nil {
		t.Fatal(err)
	}
	lessons := strings.Fields(regexp.MustCompile(`go run \./list (.*)`).FindStringSubmatch(string(source))[1])
	folders, _ := filepath.Glob("../../lessons/*/lesson.go")
	for _, folder := range folders {
		if !slices.Contains(lessons, filepath.Base(filepath.Dir(folder))) {
			t.Errorf("add %s to the go:generate line of internal/lessons/lessons.go", filepath.Base(filepath.Dir(folder)))
		}
	}
	for name := range files {
		want, err := generate(name, lessons)
		if got, _ := os.ReadFile(name); err != nil || string(got) != string(want) {
			t.Errorf("%s is stale (%v): run go generate ./internal/lessons", name, err)
		}
	}
}
