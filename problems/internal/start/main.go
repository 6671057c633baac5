// Start writes the folders of a new problem, which adds two numbers and passes
// every test. `make new-problem` runs it in the module's root.
//
// Usage: start NUMBER NAME
package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/algonote/algonote/problems"
)

//go:embed template
var templates embed.FS

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal(usage)
	}
	if err := start(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Started problems/%[1]s and solutions/%[1]s. Test them with: ONLY=%[1]s go test ./problems\n", os.Args[1])
}

const usage = "give a number and a name in lower case, as in: make new-problem NUMBER=1000 NAME=a-plus-b"

var wellFormed = regexp.MustCompile(`^[1-9][0-9]{0,8} [a-z][a-z0-9-]*$`)

func start(number, name string) error {
	if !wellFormed.MatchString(number + " " + name) {
		return errors.New(usage)
	}
	for _, p := range problems.All() {
		if p.Name == name || p.Name == number {
			return fmt.Errorf("problem %d already has the name %s", p.Number, p.Name)
		}
	}
	for _, folder := range []string{"problems", "solutions"} {
		if _, err := os.Stat(filepath.Join(folder, number)); err == nil {
			return fmt.Errorf("%s/%s already exists", folder, number)
		}
	}
	fill := strings.NewReplacer("NUMBER", number, "NAME", name)
	return fs.WalkDir(templates, "template", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := templates.ReadFile(path)
		if err != nil {
			return err
		}
		// The ending keeps Go's tools from taking a template for a source.
		path = fill.Replace(strings.TrimSuffix(strings.TrimPrefix(path, "template/"), ".txt"))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		return os.WriteFile(path, []byte(fill.Replace(string(text))), 0o644)
	})
}
