// Command uses tells which files of the module a notebook's outputs can depend on.
//
// It reads a JSON list with the code of each notebook, and prints a list of files for
// each. It goes by names alone, so it may list too much, but never too little.
package main

import (
	"encoding/json"
	"log"
	"os"
)

func main() {
	var notebooks []string
	if err := json.NewDecoder(os.Stdin).Decode(&notebooks); err != nil {
		log.Fatal(err)
	}
	m, err := load(".")
	if err != nil {
		log.Fatal(err)
	}
	used := [][]string{}
	for _, code := range notebooks {
		used = append(used, m.filesUsedBy(code))
	}
	if err := json.NewEncoder(os.Stdout).Encode(used); err != nil {
		log.Fatal(err)
	}
}
