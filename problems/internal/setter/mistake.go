package setter

import (
	"maps"

	"github.com/algonote/algonote/judge/problem"
)

// A Mistake is a wrong solution and what the judge must say about it. It may
// stand in Spec.Wrong in place of the bare function.
type Mistake struct {
	Solution any
	Verdict  problem.Verdict
	Input    string // the counterexample, where only one is smallest
	MaxFirst int    // or the most that its first number may be
	Reason   string // a part of the English reason
	IsCostly bool   // it runs out of time or memory, on whichever input
}

// WrongAt is a wrong answer whose counterexample shrinks to input.
func WrongAt(input string, solution any) Mistake {
	return Mistake{Solution: solution, Verdict: problem.WrongAnswer, Input: input}
}

// WrongWithin is a wrong answer whose counterexample starts with at most maxFirst.
func WrongWithin(maxFirst int, solution any) Mistake {
	return Mistake{Solution: solution, Verdict: problem.WrongAnswer, MaxFirst: maxFirst}
}

// Costly is a solution that runs out of time or memory. The short tests leave it out.
func Costly(solution any) Mistake { return Mistake{Solution: solution, IsCostly: true} }

// Gets expects another verdict.
func (m Mistake) Gets(verdict problem.Verdict) Mistake {
	m.Verdict = verdict
	return m
}

// Because expects these words in the reason.
func (m Mistake) Because(reason string) Mistake {
	m.Reason = reason
	return m
}

func bareSolutions(wrong map[string]any) map[string]any {
	bare := maps.Clone(wrong)
	for name, solution := range wrong {
		if m, ok := solution.(Mistake); ok {
			bare[name] = m.Solution
		}
	}
	return bare
}
