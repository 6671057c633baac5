// Statements prints, as a JSON array, what charts.Practice shows for each of the
// book's problems. The site gives a page even to one that no lesson states.
// With -mistakes it writes the programs of the examples of mistakes instead.
package main

import (
	"encoding/json"
	"flag"
	"log"
	"os"

	"github.com/algonote/algonote/internal/app/practice"
	"github.com/algonote/algonote/judge"
)

func main() {
	folder := flag.String("mistakes", "", "the `folder` that gets NUMBER/mistakes/NAME")
	if flag.Parse(); *folder != "" {
		if err := writeMistakes(*folder); err != nil {
			log.Fatal(err)
		}
		return
	}
	var statements []string
	for _, p := range judge.Problems() {
		text, err := practice.Markdown(p, "")
		if err != nil {
			log.Fatal(err)
		}
		statements = append(statements, text)
	}
	if err := json.NewEncoder(os.Stdout).Encode(statements); err != nil {
		log.Fatal(err)
	}
}
