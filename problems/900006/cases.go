package p900006

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

func logs(random *rand.Rand) []string {
	cases := []string{
		"1 1\ngap\n", "1 1\nleave a\n",
		"2 2\narrive a 1\nwhere a\n",
		"3 3\narrive a 1\narrive b 1\nwhere b\n",
		"2 4\narrive a 1\narrive b 2\narrive c 1\nwhere c\n",
		"3 5\narrive a 3\narrive b 1\narrive c 1\nleave a\nwhere c\n",
		"1 8\narrive a 1\narrive b 1\narrive c 1\nleave b\narrive b 1\nleave a\nwhere b\nwhere c\n",
		"1000000000 5\narrive gap 1000000000\ngap\narrive gap 1\nleave gap\nwhere gap\n",
	}
	for i := range 22 {
		h := newHarbour(random, []int{6 + i, 20 + 3*i, longestQuay}[i%3], 3+i/2, 2)
		h.mix(10+i*i, h.length/(2+i/4), "arrive arrive arrive leave leave shift where where gap")
		cases = append(cases, h.text())
	}
	busy := newHarbour(random, 3000, 400, 8)
	busy.mix(5000, 20, "arrive arrive arrive leave leave shift where where gap")
	return append(cases, busy.text(), manyGaps(random), longLine(random))
}

type harbour struct {
	random       *rand.Rand
	length       int
	ships, lines []string
}

func newHarbour(random *rand.Rand, length, ships, longestName int) *harbour {
	name := func() string { return setter.Spelling(random, problem.Lowercase, 1, longestName) }
	return &harbour{random: random, length: length, ships: setter.Different(ships, name)}
}

func (h *harbour) add(words ...any) { h.lines = append(h.lines, fmt.Sprintln(words...)) }

func (h *harbour) text() string {
	return setter.Line(h.length, len(h.lines)) + strings.Join(h.lines, "")
}

// mix adds random commands until there are count in all.
func (h *harbour) mix(count, longestShip int, commands string) {
	for names := strings.Fields(commands); len(h.lines) < count; {
		switch name, ship := names[h.random.IntN(len(names))], h.ships[h.random.IntN(len(h.ships))]; name {
		case "arrive":
			h.add(name, ship, setter.Between(h.random, 1, longestShip))
		case "gap":
			h.add(name)
		default:
			h.add(name, ship)
		}
	}
}

// manyGaps docks many short ships apart, and then keeps asking for the longest gap.
func manyGaps(random *rand.Rand) string {
	h := newHarbour(random, longestQuay, mostCommands/2, 8)
	for _, ship := range h.ships {
		h.add("arrive", ship, setter.Between(random, 1, 1000))
	}
	h.mix(mostCommands, 1000, "gap gap gap gap arrive leave shift where")
	return h.text()
}

// longLine has ships drop out of a long line, and then lets the rest in at once.
func longLine(random *rand.Rand) string {
	h := newHarbour(random, 200_000, mostCommands*2/5, 5)
	h.add("arrive", "blocker", h.length)
	for _, ship := range h.ships {
		h.add("arrive", ship, setter.Between(random, 1, 9))
	}
	h.mix(mostCommands*9/10, 9, "leave leave leave arrive where")
	h.add("leave", "blocker")
	h.mix(mostCommands, 9, "where where shift leave gap")
	return h.text()
}
