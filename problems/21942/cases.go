package p21942

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

const year = 365 * day

type loan struct {
	from, to int
	names    string // the part and the member
}

func text(allowed, fine int, loans ...loan) string {
	var lines []string
	for _, l := range loans {
		for _, minute := range []int{l.from, l.to} {
			lines = append(lines, time.Date(2021, 1, 1, 0, minute, 0, 0, time.UTC).Format("2006-01-02 15:04 ")+l.names)
		}
	}
	slices.Sort(lines)
	return fmt.Sprintf("%d %03d/%02d:%02d %d\n", len(lines), allowed/day, allowed/60%24, allowed%60, fine) + setter.OnePerLine(lines)
}

func logs(random *rand.Rand) []string {
	const motor, servo, other = "motor robot", "servo robot", "motor drone"
	cases := []string{
		text(1, 1, loan{0, 0, motor}), text(10, 1, loan{0, 10, motor}), text(10, 3, loan{55, 66, motor}),
		text(10, 1, loan{0, 30, motor}, loan{5, 15, servo}), text(10, 1, loan{0, 30, motor}, loan{5, 20, other}),
		text(10, 1, loan{0, 5, motor}, loan{20, 35, motor}),
		// The two names run together alike.
		text(10, 1, loan{0, 30, "motors robot"}, loan{5, 20, "motor srobot"}),
		text(10, 1, loan{0, 30, "motor team9"}, loan{0, 40, "motor team10"}, loan{0, 50, "motor teama"}),
		text(1, 4000, loan{0, year - 1, motor}, loan{0, year - 1, servo}), text(201*day-1, 4000, loan{0, year - 1, motor}),
	}
	// One loan over the end of each month.
	var overnight []loan
	for month := time.February; month <= time.December; month++ {
		midnight := (time.Date(2021, month, 1, 0, 0, 0, 0, time.UTC).YearDay() - 1) * day
		overnight = append(overnight, loan{midnight - 10, midnight + 10, fmt.Sprintf("motor team%02d", int(month))})
	}
	cases = append(cases, text(5, 1, overnight...))
	// The loans, the parts, the members, the longest name and the period.
	for _, plan := range [][5]int{{3, 2, 2, 5, 30 * day}, {8, 2, 3, 6, 20*day + 754}, {300, 20, 40, 20, 90*day + 61}, {mostLines / 2, 300, 5000, 8, 3*day + 5}} {
		parts := setter.Different(plan[1], func() string { return setter.Spelling(random, problem.Lowercase, 5, plan[3]) })
		members := setter.Different(plan[2], func() string { return setter.Spelling(random, problem.Lowercase+problem.Numerals, 5, plan[3]) })
		loans := make([]loan, plan[0])
		for i := range loans {
			loans[i] = loan{random.IntN(year), random.IntN(year), parts[random.IntN(len(parts))] + " " + members[random.IntN(len(members))]}
		}
		cases = append(cases, text(plan[4], setter.Between(random, 1, 4000), loans...))
	}
	return cases
}
