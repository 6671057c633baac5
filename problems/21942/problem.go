// Package p21942 is the problem "Fines for late returns".
package p21942

import (
	"embed"
	"strconv"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

const mostLines, day = 80_000, 24 * 60

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 21942, English: "Fines for late returns", Files: files,
		Spec: problem.Spec{
			Name: "late-fines", Title: "부품 대여장", Difficulty: 4, TimeLimit: time.Second, MemoryLimit: 512,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 2, mostLines), problem.Word("L", 9, 9, problem.Numerals+"/:"), problem.Int("F", 1, 4000)),
				problem.Rows("N",
					problem.Word("date", 10, 10, problem.Numerals+"-"), problem.Word("time", 5, 5, problem.Numerals+":"),
					problem.Word("part", 5, 20, problem.Lowercase), problem.Word("member", 5, 20, problem.Lowercase+problem.Numerals)),
			},
			Solution: algo.LateFines, Valid: isALog,
			Print: func(w *format.Writer, members []string, fines []int) {
				if len(members) == 0 {
					w.Ints(-1)
				}
				for i := range min(len(members), len(fines)) {
					w.Line(members[i] + " " + strconv.Itoa(fines[i]))
				}
			},
			Cases: logs, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(period string, f int, log [][4]string) (members []string, fines []int)", Compact: true, EndsOnAnything: true},
	}
}

func isALog(period string, _ int, log [][4]string) error {
	if minutes, err := algo.PeriodMinutes(period); err != nil || minutes == 0 || minutes >= 201*day {
		return message.New("the period must be from 000/00:01 to 200/23:59", "대여 기간은 000/00:01 이상 200/23:59 이하여야 합니다")
	}
	last := 0
	for i, line := range log {
		now, err := algo.MinuteOfYear(line[0], line[1])
		if err != nil {
			return message.New("record %d has no date and time of 2021", "%d번째 기록의 날짜나 시각이 2021년에 없습니다", i+1)
		}
		if now < last {
			return message.New("record %d is earlier than the one before", "%d번째 기록이 앞의 기록보다 이릅니다", i+1)
		}
		last = now
	}
	if _, err := algo.Loans(log); err != nil {
		return message.New("a part is never returned", "반납하지 않은 부품이 있습니다")
	}
	return nil
}
