package algo

import (
	"fmt"
	"maps"
	"slices"
)

// A Loan is a part that a member kept for some minutes.
type Loan struct {
	Part, Member string
	Minutes      int
}

// MinuteOfYear returns the minutes from the start of 2021 to a date such as
// "2021-03-09" and a time such as "07:30".
func MinuteOfYear(date, clock string) (int, error) {
	daysBefore := [...]int{0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365}
	day, isDate := fieldsByPattern(date, "2021-##-##")
	time, isTime := fieldsByPattern(clock, "##:##")
	if month := day[0]; !isDate || !isTime || month < 1 || month > 12 || day[1] < 1 || day[1] > daysBefore[month]-daysBefore[month-1] || time[0] > 23 || time[1] > 59 {
		return 0, fmt.Errorf("algo: a time is %q, want one in 2021 such as 2021-03-09 07:30", date+" "+clock)
	}
	return ((daysBefore[day[0]-1]+day[1]-1)*24+time[0])*60 + time[1], nil
}

// PeriodMinutes returns the minutes of a period of days, hours and minutes, such as "014/06:30".
func PeriodMinutes(period string) (int, error) {
	fields, ok := fieldsByPattern(period, "###/##:##")
	if !ok || fields[1] > 23 || fields[2] > 59 {
		return 0, fmt.Errorf("algo: the period is %q, want one such as 014/06:30", period)
	}
	return (fields[0]*24+fields[1])*60 + fields[2], nil
}

// fieldsByPattern reads the digits under each run of # in pattern.
func fieldsByPattern(text, pattern string) (fields [3]int, ok bool) {
	if len(text) != len(pattern) {
		return fields, false
	}
	field := 0
	for i := range len(pattern) {
		switch {
		case pattern[i] == '#' && '0' <= text[i] && text[i] <= '9':
			fields[field] = 10*fields[field] + int(text[i]-'0')
		case pattern[i] == '#' || pattern[i] != text[i]:
			return fields, false
		case i > 0 && pattern[i-1] == '#':
			field++
		}
	}
	return fields, true
}

// Loans pairs the lines of a log, each {date, time, part, member}. The lines of one
// part and member borrow and return in turn. The loans come in the order of their returns.
func Loans(log [][4]string) ([]Loan, error) {
	since, loans := map[[2]string]int{}, make([]Loan, 0, len(log)/2)
	for _, line := range log {
		now, err := MinuteOfYear(line[0], line[1])
		if err != nil {
			return nil, err
		}
		key := [2]string(line[2:])
		if start, isOut := since[key]; isOut {
			loans = append(loans, Loan{key[0], key[1], now - start})
			delete(since, key)
		} else {
			since[key] = now
		}
	}
	if len(since) > 0 {
		return nil, fmt.Errorf("algo: %d loans are not returned", len(since))
	}
	return loans, nil
}

// LateFines returns the members who kept some of [Loans] for longer than a period,
// sorted, and what each owes at so much for every extra minute.
func LateFines(period string, perMinute int, log [][4]string) (members []string, fines []int, err error) {
	if err := inRange("the fine", perMinute, 1, 1e6); err != nil {
		return nil, nil, err
	}
	allowed, err := PeriodMinutes(period)
	if err != nil {
		return nil, nil, err
	}
	loans, err := Loans(log)
	if err != nil {
		return nil, nil, err
	}
	owed := map[string]int{}
	for _, loan := range loans {
		if loan.Minutes > allowed {
			owed[loan.Member] += (loan.Minutes - allowed) * perMinute
		}
	}
	members = slices.Sorted(maps.Keys(owed))
	for _, member := range members {
		fines = append(fines, owed[member])
	}
	return members, fines, nil
}
