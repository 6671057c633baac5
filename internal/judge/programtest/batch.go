package programtest

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Both drivers read inputs and write outputs as a length on a line, and then
// that many bytes. They stop at the first run that fails.
var (
	//go:embed drivers/batch.py
	pythonDriver string
	//go:embed drivers/AlgonoteBatch.java
	javaDriver []byte
)

// runBatch returns the outputs of the cases that one process gets through. There
// are none for a compiled language, whose programs start at once.
func (p *Program) runBatch(cases []Case) (outputs []string, err error) {
	contest := p.built.Contest()
	last := len(contest.Command) - 1 // the script or the main class
	switch p.key {
	case "python":
		contest.Command = slices.Insert(contest.Command, last, "-c", pythonDriver)
	case "java":
		contest.Command = slices.Insert(contest.Command, last, "AlgonoteBatch")
	default:
		return nil, nil
	}
	var inputs strings.Builder
	outputLimit := 0
	for _, c := range cases {
		fmt.Fprintf(&inputs, "%d\n%s", len(c.Input), c.Input)
		outputLimit += c.OutputLimit()
	}
	outcome, err := contest.Run(p.t.Context(), inputs.String(), outputLimit)
	for rest := outcome.Output; len(outputs) < len(cases); {
		line, after, isWhole := strings.Cut(rest, "\n")
		length, fault := strconv.Atoi(line)
		if !isWhole || fault != nil || length < 0 || length > len(after) {
			break
		}
		outputs, rest = append(outputs, after[:length]), after[length:]
	}
	// A limit is only looked at now and then, so the last case may have ended past it.
	if outcome.Time > contest.Time || outcome.Memory > contest.Memory {
		outputs = outputs[:max(len(outputs)-1, 0)]
	}
	return outputs, err
}
