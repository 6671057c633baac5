// Package structure_test holds the shape of the Go module: which package may
// import which, and what its programs link.
package structure_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const root, module = "../..", "github.com/algonote/algonote/"

// A package imports only from its own layer and from those above it in this list.
// Each pattern is a whole path from the module's root.
var layers = []string{
	`internal/[^/]+`, // small tools, such as grid and message
	`algo(/.*)?|solutions`,
	`internal/judge/.*`,
	`judge/problem|internal/statement`,
	`problems(/.*)?`,
	`judge`,
	`internal/app/(class|command)|judge/grader`,
	`internal/view/.*`,
	`internal/app/(verdict|practice)`,
	`kit`,
	`kit/.*`,
	`lessons/.*`,
	`lessons`,
	`internal/app/contents`,
	`charts`,
	`(cmd|bench|tests|web|scripts|examples|solutions)/.*`, // programs
}

var compiled = map[string]*regexp.Regexp{}

func matches(pattern, name string) bool {
	if compiled[pattern] == nil {
		compiled[pattern] = regexp.MustCompile(`^(` + pattern + `)$`)
	}
	return compiled[pattern].MatchString(name)
}

// layerOf takes the last layer that fits, or -1.
func layerOf(name string) int {
	for i, pattern := range slices.Backward(layers) {
		if matches(pattern, name) {
			return i
		}
	}
	return -1
}

// imports gives those of each package for every system, less its tests' and the
// standard library. The module's own are paths from its root.
func imports(t *testing.T) map[string][]string {
	all := map[string][]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && name != "." && matches(`[._].*|node_modules|testdata|my-notebooks`, entry.Name()) || name == "tests/programs" {
			return fs.SkipDir
		}
		if path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value) // the parser has read it
			if host, _, _ := strings.Cut(imported, "/"); strings.Contains(host, ".") {
				all[path.Dir(name)] = append(all[path.Dir(name)], strings.TrimPrefix(imported, module))
			}
		}
		return nil
	})
	if err != nil || len(all["kit"]) == 0 {
		t.Fatal("the module was not read:", err)
	}
	return all
}

const otherModules = `[^/]+\.[^/]+/.*`

func TestImportsRunOneWay(t *testing.T) {
	for name, imported := range imports(t) {
		if layerOf(name) < 0 {
			t.Errorf("%s is in no layer", name)
			continue
		}
		for _, other := range imported {
			if !matches(otherModules, other) && layerOf(other) > layerOf(name) {
				t.Errorf("%s imports %s, which stands on it", name, other)
			}
		}
	}
}

func TestLessonsUseThePublicKitAlone(t *testing.T) {
	for name, imported := range imports(t) {
		for _, other := range imported {
			if matches(`lessons/[^/]+`, name) && !matches(`kit(/.*)?|algo|problems/\d+|judge/problem|solutions|internal/grid`, other) {
				t.Errorf("%s imports %s", name, other)
			}
		}
	}
}

func TestPackagesReachNoMoreThanTheirJobs(t *testing.T) {
	const drawing = `kit(/.*)?|charts|lessons(/.*)?|internal/view/.*|.*echarts.*|.*gonb.*`
	all := imports(t)
	for from, forbidden := range map[string]string{
		`algo`:                        otherModules + `|internal/judge/.*`,
		`cmd/algonote|problems(/.*)?`: drawing,
		`judge/(problem|grader)`:      drawing + `|problems(/.*)?`,
		`kit(/.*)?`:                   `algo|problems(/.*)?`,
		`cmd/engine`:                  `problems|.*/encoding/korean`, // the whole catalogue, and 100 kB of tables
	} {
		for name := range all {
			if !matches(from, name) {
				continue
			}
			if chain := reach(all, name, forbidden, map[string]bool{}); chain != "" {
				t.Errorf("%s must not reach %s", name, chain)
			}
		}
	}
}

// reach returns a chain of imports from a package to a forbidden one, or "".
func reach(all map[string][]string, from, forbidden string, seen map[string]bool) string {
	for _, next := range all[from] {
		if seen[next] {
			continue
		}
		if seen[next] = true; matches(forbidden, next) {
			return next
		}
		if chain := reach(all, next, forbidden, seen); chain != "" {
			return next + " → " + chain
		}
	}
	return ""
}
