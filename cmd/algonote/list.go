package main

import (
	"flag"
	"fmt"
	"strings"

	"github.com/algonote/algonote/judge"
)

func (c console) list(args []string) error {
	operands, err := parseFlags(new(flag.FlagSet), args)
	if err != nil {
		return err
	}
	if len(operands) > 0 {
		return extraOperand(operands[0])
	}
	var table strings.Builder
	for _, p := range judge.Problems() {
		fmt.Fprintf(&table, "%-6d %-17s %s\n", p.Number, p.Name, c.text(p.Title))
	}
	return c.print(table.String())
}
