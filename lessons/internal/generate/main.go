// Generate writes lessons/all.go, which names every lesson. Given a name, it first
// starts a lesson of that name, and prints the path of its notebook. It runs in
// the folder lessons, by go generate and by make new-lesson.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"text/template"
)

const module = "github.com/algonote/algonote"

// files hold the texts to write, by their paths from the module's root.
type files map[string][]byte

func main() {
	log.SetFlags(0)
	const root = ".."
	if len(os.Args) > 1 {
		started, notebook, err := start(root, os.Args[1])
		write(root, started, err)
		fmt.Println(notebook)
	}
	lessons, err := find(root)
	if err != nil {
		log.Fatal(err)
	}
	listed, err := list(lessons)
	write(root, listed, err)
}

func write(root string, written files, err error) {
	for name, text := range written {
		path := filepath.Join(root, name)
		if err == nil {
			err = os.MkdirAll(filepath.Dir(path), 0o755)
		}
		if err == nil {
			err = os.WriteFile(path, text, 0o644)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
}

// fill adds the file that a template gives for data.
func (f files) fill(path, text string, data any) (err error) {
	var filled bytes.Buffer
	functions := template.FuncMap{"module": func() string { return module }}
	if err = template.Must(template.New(path).Funcs(functions).Parse(text)).Execute(&filled, data); err != nil {
		return err
	}
	if f[path] = filled.Bytes(); filepath.Ext(path) == ".go" {
		f[path], err = format.Source(f[path])
	}
	return err
}
