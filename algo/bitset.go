package algo

import "fmt"

// A SetCommand is add, remove, toggle or check with an X from 1 to 20, or all or
// empty with none.
type SetCommand struct {
	Name string
	X    int
}

// SetChecks runs commands on a set that starts empty, and returns for each check
// whether the set then has its X. The set is the bits of one integer, so the
// complexity is O(commands).
func SetChecks(commands []SetCommand) (found []bool, err error) {
	const largest = 20
	var set uint32
	for _, c := range commands {
		if c.Name != "all" && c.Name != "empty" && (c.X < 1 || c.X > largest) {
			return nil, inRange("the X of "+c.Name, c.X, 1, largest)
		}
		switch bit := uint32(1) << uint(c.X); c.Name {
		case "add":
			set |= bit
		case "remove":
			set &^= bit
		case "toggle":
			set ^= bit
		case "check":
			found = append(found, set&bit != 0)
		case "all":
			set = 1<<(largest+1) - 2
		case "empty":
			set = 0
		default:
			return nil, fmt.Errorf("algo: a command is %q, want add, remove, toggle, check, all or empty", c.Name)
		}
	}
	return found, nil
}
