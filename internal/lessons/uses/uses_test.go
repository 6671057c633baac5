package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/judge"
)

func loaded(t *testing.T, folder string) module {
	t.Helper()
	m, err := load(folder)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func has(files []string, end string) bool {
	return slices.ContainsFunc(files, func(file string) bool { return strings.HasSuffix(filepath.ToSlash(file), "/"+end) })
}

func TestEveryWayThatCodeIsReached(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"go.mod":        "module m\ngo 1.26",
		"a/f.go":        "package a\nimport other \"m/b\"\nfunc F() T[int] { other.G(); return T[int]{} }",
		"a/type.go":     "package a\ntype T[E any] struct{}",
		"a/method.go":   "package a\nfunc (*T[E]) String() string { return text }",
		"a/embed.go":    "package a\nimport _ \"embed\"\n//go:embed text.md\nvar text string",
		"a/text.md":     "",
		"a/unused.go":   "package a\nvar Unused = func() { F() }",
		"b/g.go":        "//go:build !js\n\npackage b\nfunc G() {}",
		"b/g_js.go":     "package b\nfunc G() {}",
		"b/init.go":     "package b\nfunc init() {}",
		"b/variable.go": "package b\nvar _ = register()",
		"b/register.go": "package b\nfunc register() int { return 0 }",
	} {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	m := loaded(t, folder)
	const always, reached = "init.go register.go variable.go", "embed.go f.go method.go text.md type.go "
	for code, want := range map[string]string{
		"%%\nfmt.Println(`a.F()`) // a.F()": always,
		"import \"m/a\"\n%%\na.\n\tF()":     reached + "g.go g_js.go " + always,
		"import x \"m/a\"\n%%\nx.F()":       reached + "unused.go g.go g_js.go " + always,
		"import . \"m/a\"\n%%\nF()":         reached + "unused.go g.go g_js.go " + always,
	} {
		var names []string
		for _, file := range m.filesUsedBy(code) {
			names = append(names, filepath.Base(file))
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%q uses %s, want %s", code, got, want)
		}
	}
}

func TestTheBooksLessonsStayApart(t *testing.T) {
	m := loaded(t, "../../..")
	const knapsack, hanoi = "knapsack/problems/12865.md", "hanoi/problems/11729.md"
	for _, c := range []struct{ code, uses, usesNot string }{
		{`charts.KnapsackPuzzle()`, "knapsack/puzzle.go", "hanoi/puzzle.go"},
		{`charts.Practice("12865")`, knapsack, hanoi},
		{`charts.Grade("12865", f)`, "knapsack/counterexample.go", "hanoi/counterexample.go"},
		{`charts.Grade("12865", f)`, "algo/knapsack.go", "algo/subsequence.go"},
		{`charts.Grade("Hanoi", f)`, hanoi, knapsack},
		{`charts.Code("11729")`, "solutions/11729/main.py", hanoi},
		// Which problem these mean is not known before they run.
		{`charts.Grade(name, f)`, hanoi, "no file"},
		{`charts.Grade("12865"[:n], f)`, hanoi, "no file"},
		{`charts.Practice("1")`, hanoi, "no file"},
		{`charts.Practice("12865"); judge.Problems()`, hanoi, "no file"},
	} {
		if files := m.filesUsedBy(c.code); !has(files, c.uses) || has(files, c.usesNot) {
			t.Errorf("%s should use %s and not %s", c.code, c.uses, c.usesNot)
		}
	}
	for _, p := range judge.Problems() {
		for _, key := range []string{fmt.Sprint(p.Number), p.Name} {
			if !has(m.filesUsedBy(fmt.Sprintf("charts.Practice(%q)", key)), fmt.Sprint(p.Number, ".md")) {
				t.Errorf("%s does not depend on its own statement", key)
			}
		}
	}
}
