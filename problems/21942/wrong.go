package p21942

import (
	"maps"
	"slices"
	"strconv"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"keyed by the member alone":  setter.WrongWithin(4, clerk{key: func(_, member string) string { return member }}.fines),
		"the two names run together": setter.WrongWithin(4, clerk{key: func(part, member string) string { return part + member }}.fines),
		"a returned loan kept":       setter.WrongWithin(4, clerk{keepsReturned: true}.fines),
		"months of 30 days":          setter.WrongWithin(4, clerk{hasEvenMonths: true}.fines),
		"a total of 32 bits":         setter.WrongWithin(4, clerk{overflows: true}.fines),
	}
}

// A clerk with no field set is right.
type clerk struct {
	key                                     func(part, member string) string
	keepsReturned, hasEvenMonths, overflows bool
}

func (c clerk) fines(period string, perMinute int, log [][4]string) (members []string, fines []int) {
	allowed, _ := algo.PeriodMinutes(period)
	since, owed := map[string]int{}, map[string]int{}
	for _, line := range log {
		now, _ := algo.MinuteOfYear(line[0], line[1])
		if c.hasEvenMonths {
			month, _ := strconv.Atoi(line[0][5:7])
			now, _ = algo.MinuteOfYear("2021-01"+line[0][7:], line[1])
			now += 30 * day * month
		}
		key := line[2] + " " + line[3]
		if c.key != nil {
			key = c.key(line[2], line[3])
		}
		start, isOut := since[key]
		if !isOut {
			since[key] = now
			continue
		}
		if !c.keepsReturned {
			delete(since, key)
		}
		if late := now - start - allowed; late > 0 {
			if owed[line[3]] += late * perMinute; c.overflows {
				owed[line[3]] = int(int32(owed[line[3]]))
			}
		}
	}
	for _, member := range slices.Sorted(maps.Keys(owed)) {
		members, fines = append(members, member), append(fines, owed[member])
	}
	return members, fines
}
