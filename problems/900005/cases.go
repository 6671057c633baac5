package p900005

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/algonote/algonote/problems/internal/setter"
)

func ledgers(random *rand.Rand) []string {
	cases := []string{
		"1 1\nurgent\n", "1 1\nnew 1 1\n",
		"1 4\ncancel 1\nnew 1 1\nask 1\nask 100000\n",
		"1 3\nnew 1 1\nmove 1 1\ncall 1\n",
		"1 3\nraise 1 5\nnew 1 1\nask 1\n",
		"20000 4\nnew 1 1\nmove 1 20000\ncancel 100000\ncall 20000\n",
		"2 4\nnew 2 1\nnew 1 1\nurgent\nurgent\n",
		"1 6\nnew 1 1000000000\n" + strings.Repeat("raise 1 1000000000\n", 4) + "ask 1\n",
	}
	for i := range 22 {
		l := ledger{random: random, benches: 2 + i%4, largest: []int{2, 9, mostUrgent}[i%3]}
		cases = append(cases, l.mixed(10+i*i))
	}
	wide := ledger{random: random, benches: 200, largest: 1000}
	return append(cases, wide.mixed(5000), onePile(random), manyPiles(random))
}

type ledger struct {
	random                    *rand.Rand
	benches, largest, tickets int
	lines                     []string
}

func (l *ledger) add(words ...any) { l.lines = append(l.lines, fmt.Sprintln(words...)) }

func (l *ledger) upTo(most int) int { return setter.Between(l.random, 1, most) }

// addAt adds a command with random values, but for its bench.
func (l *ledger) addAt(bench int, name string) {
	switch name {
	case "new":
		l.tickets++
		l.add(name, bench, l.upTo(l.largest))
	case "raise":
		l.add(name, bench, l.upTo(l.largest))
	case "move":
		l.add(name, bench, l.upTo(l.benches))
	case "cancel", "ask":
		l.add(name, l.upTo(l.tickets+1))
	case "call":
		l.add(name, bench)
	default:
		l.add(name)
	}
}

func (l *ledger) text() string {
	return setter.Line(l.benches, len(l.lines)) + strings.Join(l.lines, "")
}

func (l *ledger) mixed(count int) string {
	names := strings.Fields("new new new new new raise raise move move cancel ask ask call urgent")
	for len(l.lines) < count {
		l.addAt(l.upTo(l.benches), names[l.random.IntN(len(names))])
	}
	return l.text()
}

// onePile keeps moving a large pile onto one new item, and raising it.
func onePile(random *rand.Rand) string {
	l := ledger{random: random, benches: 2, largest: mostUrgent}
	for range mostCommands * 2 / 5 {
		l.addAt(1, "new")
	}
	for from := 1; len(l.lines)+5 <= mostCommands; from = 3 - from {
		l.addAt(3-from, "new")
		l.add("move", from, 3-from)
		l.addAt(3-from, "raise")
		l.addAt(3-from, "call")
		l.addAt(3-from, []string{"ask", "cancel", "urgent"}[random.IntN(3)])
	}
	return l.text()
}

// manyPiles keeps nearly every bench in use while it asks for the most urgent of all.
func manyPiles(random *rand.Rand) string {
	l := ledger{random: random, benches: mostBenches, largest: mostUrgent}
	for i := range 2 * mostBenches {
		l.addAt(1+i%mostBenches, "new")
	}
	names := strings.Fields("urgent urgent urgent urgent urgent new new raise move cancel")
	for len(l.lines) < mostCommands {
		l.addAt(l.upTo(mostBenches), names[random.IntN(len(names))])
	}
	return l.text()
}
