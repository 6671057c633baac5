package main

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const root = "../../.."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestListNamesEveryLesson(t *testing.T) {
	for path, want := range must(list(must(find(root)))) {
		if string(must(os.ReadFile(filepath.Join(root, path)))) != string(want) {
			t.Errorf("%s is stale: run go generate ./lessons", path)
		}
	}
}

func TestNameThatCannotWorkIsRefused(t *testing.T) {
	for _, name := range []string{"", "Two Pointers", "../x", "a_test", "hanoi", "dfsbfs", "map", "string", "lesson", "grade"} {
		if _, _, err := start(root, name); err == nil {
			t.Errorf("%q was started", name)
		}
	}
}

// The lesson is laid over the checkout, which stays as it is.
func TestNewLessonPassesTheTestsOfEveryLesson(t *testing.T) {
	if testing.Short() || os.Getenv("ONLY") != "" {
		t.Skip("it builds the lessons again")
	}
	started, notebook, err := start(root, "trial-run")
	if err != nil {
		t.Fatal(err)
	}
	added := lesson{"trial-run", "trialrun", map[string]bool{"Chapters": true, "Figures": true}}
	maps.Copy(started, must(list(append(must(find(root)), added))))
	folder, replaced := t.TempDir(), map[string]string{}
	write(folder, started, nil)
	for path := range started {
		replaced[must(filepath.Abs(filepath.Join(root, path)))] = filepath.Join(folder, path)
	}
	write(folder, files{"overlay.json": must(json.Marshal(map[string]any{"Replace": replaced}))}, nil)

	overlay := "-overlay=" + filepath.Join(folder, "overlay.json")
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"build", overlay, "./charts"}, ""},
		{[]string{"test", overlay, "-vet=off", "-v", "./lessons", "-args", "-checkout", folder}, "--- PASS: TestFigures/trial-run-player"},
	} {
		command := exec.CommandContext(t.Context(), "go", c.args...)
		command.Dir, command.Env = root, append(os.Environ(), "ONLY=trial-run")
		if output, err := command.CombinedOutput(); err != nil || !strings.Contains(string(output), c.want) {
			t.Errorf("go %s with %s: %v\n%s", c.args[0], notebook, err, output)
		}
	}
}
