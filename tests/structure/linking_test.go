package structure_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

func build(t *testing.T, program string, environment ...string) []byte {
	if testing.Short() {
		t.Skip("it links a program")
	}
	path := filepath.Join(t.TempDir(), "program")
	command := exec.CommandContext(t.Context(), "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, program)
	command.Dir, command.Env = root, append(os.Environ(), environment...)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	built, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// Every page with a figure fetches the engine. Most of it is Go's own, and the
// budget grows with the lessons and the problems.
func TestEngineIsWithinItsBudget(t *testing.T) {
	const fixed, eachLesson, eachProblem = 1_900_000, 50_000, 6_000
	var zipped bytes.Buffer
	writer := gzip.NewWriter(&zipped)
	_, _ = writer.Write(build(t, "./cmd/engine", "GOOS=js", "GOARCH=wasm")) // a buffer takes it all
	_ = writer.Close()
	lessons, _ := filepath.Glob(filepath.Join(root, "lessons/*/lesson.go"))
	problems, _ := filepath.Glob(filepath.Join(root, "problems/*/problem.go"))
	budget := fixed + eachLesson*len(lessons) + eachProblem*len(problems)
	if t.Logf("%d bytes gzipped, of %d", zipped.Len(), budget); zipped.Len() > budget {
		t.Error("the engine is too large: see what it has newly imported")
	}
}

// A program holds the name of each function that it links.
func TestCellLinksOnlyTheLessonThatItCalls(t *testing.T) {
	built := build(t, "./tests/structure/testdata/cell", "GOOS=js", "GOARCH=wasm")
	var linked []string
	for _, name := range regexp.MustCompile(`algonote/((?:lessons|problems)/[\w-]+)\.`).FindAllSubmatch(built, -1) {
		linked = append(linked, string(name[1]))
	}
	if slices.Sort(linked); !slices.Equal(slices.Compact(linked), []string{"lessons/knapsack"}) {
		t.Errorf("it links %q: give package-level variables only constant values", slices.Compact(linked))
	}
}
