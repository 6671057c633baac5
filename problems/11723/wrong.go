package p11723

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"remove flips the bit": setter.WrongAt("2\nremove 1\ncheck 1\n", changing("remove", func(set, bit int) int { return set ^ bit })),
		"add adds the bit":     setter.WrongWithin(4, changing("add", func(set, bit int) int { return set + bit })),
		"all leaves out 20":    setter.WrongAt("2\nall\ncheck 20\n", changing("all", func(int, int) int { return 1<<20 - 1 })),
	}
}

// changing runs one command in its own way, and the others as it should.
func changing(name string, change func(set, bit int) int) func([]algo.SetCommand) []bool {
	return func(commands []algo.SetCommand) (found []bool) {
		set := 0
		for _, c := range commands {
			switch bit := 1 << c.X; c.Name {
			case name:
				set = change(set, bit)
			case "check":
				found = append(found, set&bit != 0)
			default:
				set = map[string]int{"add": set | bit, "remove": set &^ bit, "toggle": set ^ bit, "all": -1, "empty": 0}[c.Name]
			}
		}
		return found
	}
}
