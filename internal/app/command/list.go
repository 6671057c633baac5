package command

import (
	"flag"
	"fmt"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/statement"
)

func (c console) list(args []string) error {
	var flags flag.FlagSet
	asJSON := flags.Bool("json", false, "")
	operands, err := parseFlags(&flags, args)
	if err != nil {
		return err
	}
	if len(operands) > 0 {
		return extraOperand(operands[0])
	}
	if *asJSON {
		return c.listStatements()
	}
	var table strings.Builder
	for _, p := range c.problems {
		number := "-"
		if p.Number != 0 {
			number = strconv.Itoa(p.Number)
		}
		fmt.Fprintf(&table, "%-6s %-17s %s\n", number, p.Name, c.text(p.Title))
	}
	return c.print(table.String())
}

func (c console) listStatements() (err error) {
	all := make([]statement.Statement, len(c.problems))
	for i, p := range c.problems {
		if all[i], err = statement.Of(p); err != nil {
			return err
		}
	}
	return c.printJSON(all)
}
