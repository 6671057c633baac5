// Package p20291 is the problem "Files by extension".
package p20291

import (
	"embed"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

const most = 50_000

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 20291, English: "Files by extension", Files: files,
		Spec: problem.Spec{
			Name: "extensions", Title: "파일 정리", Difficulty: 2, TimeLimit: time.Second,
			Input:    []problem.Shape{problem.Int("N", 1, most), problem.Rows("N", problem.Word("files", 3, 100, problem.Lowercase+"."))},
			Solution: algo.CountExtensions, Valid: haveOneDot,
			Print: func(w *format.Writer, extensions []string, counts []int) {
				for i := range min(len(extensions), len(counts)) {
					w.Line(extensions[i] + " " + strconv.Itoa(counts[i]))
				}
			},
			Cases: folders, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(files []string) (extensions []string, counts []int)", Compact: true},
	}
}

func haveOneDot(names []string) error {
	for _, name := range names {
		if strings.Count(name, ".") != 1 || strings.Trim(name, ".") != name {
			return message.New("%q must have one dot, neither first nor last", "%q: 점이 하나 있어야 하고, 맨 앞이나 맨 뒤에 있으면 안 됩니다", name)
		}
	}
	return nil
}

func folders(random *rand.Rand) []string {
	long := strings.Repeat("z", 98)
	cases := []string{"1\na.a\n", "2\na.b\nb.a\n", "2\na.c\na.c\n", "3\na.b\nb.b\nc.a\n", "3\nx.c\nx.cpp\nc.cc\n", "2\n" + long + ".a\na." + long + "\n"}
	// The files, the kinds of letter, and the shortest and longest extensions.
	for _, plan := range [][4]int{{5, 2, 1, 1}, {9, 2, 1, 2}, {40, 3, 1, 3}, {500, 26, 1, 90}, {most, 1, 3, 3}, {most, 26, 8, 8}} {
		names := make([]string, plan[0])
		for i := range names {
			names[i] = setter.Spelling(random, problem.Lowercase, 1, 3) + "." + setter.Spelling(random, problem.Lowercase[:plan[1]], plan[2], plan[3])
		}
		cases = append(cases, setter.Line(len(names))+setter.OnePerLine(names))
	}
	return cases
}
