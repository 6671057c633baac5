package language

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// planGo calls the compiler and the linker itself, since go build writes to a
// cache. That way a reader's build only reads the standard packages there.
func planGo(source string, room room) (plan, error) {
	launcher, err := findTool("go")
	if err != nil {
		return plan{}, err
	}
	askGo := func(args ...string) ([]string, error) {
		cmd := exec.Command(launcher, args...)
		cmd.Env = append(cmd.Environ(), "GO111MODULE=off", "GOWORK=off", "GOFLAGS=", "GOOS=", "GOARCH=", "CGO_ENABLED=0")
		return ask(cmd, (*exec.Cmd).Output)
	}
	places, err := askGo("env", "GOROOT", "GOTOOLDIR")
	if err != nil {
		return plan{}, err
	}
	root, tools := places[0], places[len(places)-1]
	list := []string{"list", "-e", "-export", "-deps", "-f", "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}", "runtime/debug"}
	packages, err := askGo(append(list, standardImports(source, root)...)...)
	if err != nil {
		return plan{}, err
	}
	readable := []string{tools}
	for _, line := range packages {
		_, archive, _ := strings.Cut(line, "=")
		readable = append(readable, archive)
	}
	// Go's own limit, 1 GB, would end endless recursion as too much memory.
	// A stack grows by copying, so it takes twice its size.
	// The import has a name that the reader's own declarations will not.
	const limitStack = `package main; import algonoteDebug "runtime/debug"; var _ = algonoteDebug.SetMaxStack(%d)`
	return plan{
		file:     "main.go",
		extras:   map[string]string{"stack.go": fmt.Sprintf(limitStack, min(room.stack, room.memory/4)), "packages": strings.Join(packages, "\n")},
		builds:   [][]string{{filepath.Join(tools, "compile"), "-p", "main", "-complete", "-dwarf=false", "-importcfg", "packages", "-o", "main.a", "main.go", "stack.go"}},
		link:     []string{filepath.Join(tools, "link"), "-w", "-importcfg", "packages", "-o", executable, "main.a"},
		run:      []string{"./" + executable},
		env:      []string{"GOOS=", "GOARCH=", "GOMAXPROCS=1"}, // the collector would spend idle processors' time
		readable: readable,
	}, nil
}

// standardImports leaves the others for the compiler to refuse.
func standardImports(source, root string) (paths []string) {
	file, _ := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly) // it keeps what precedes an error
	for _, imported := range file.Imports {
		path, _ := strconv.Unquote(imported.Path.Value)
		info, err := fs.Stat(os.DirFS(filepath.Join(root, "src")), path)
		if err == nil && info.IsDir() && !strings.Contains(path, ".") && !strings.HasPrefix(path, "cmd") {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}
