// Statements prints, as a JSON array, what charts.Practice shows for each of the
// book's problems. The site gives a page even to one that no lesson states.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/algonote/algonote/internal/app/practice"
	"github.com/algonote/algonote/judge"
)

func main() {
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
