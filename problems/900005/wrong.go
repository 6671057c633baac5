package p900005

import "github.com/algonote/algonote/algo"

func wrongSolutions() map[string]any {
	return map[string]any{
		"a new item gets earlier raises": clerk{raisesLaterItems: true}.answers,
		"a move to itself empties":       clerk{losesOnOwnMove: true}.answers,
		"the later ticket wins a tie":    clerk{prefersLater: true}.answers,
		"urgencies of 32 bits":           clerk{overflows: true}.answers,
	}
}

// A clerk with no field set is right, but slow.
type clerk struct{ raisesLaterItems, losesOnOwnMove, prefersLater, overflows bool }

func (k clerk) answers(benches int, commands []algo.RepairCommand) (answers []int) {
	bench, urgency, raised := []int{0}, []int{0}, make([]int, benches+1) // an item that is gone has bench 0
	for _, c := range commands {
		answer, best := -1, 0
		for item, at := range bench {
			switch {
			case at == 0:
			case c.Name == "raise" && at == c.A:
				if urgency[item] += c.B; k.overflows {
					urgency[item] = int(int32(urgency[item]))
				}
			case c.Name == "move" && at == c.A:
				if bench[item] = c.B; c.A == c.B && k.losesOnOwnMove {
					bench[item] = 0
				}
			case c.Name == "cancel" && item == c.A:
				bench[item] = 0
			case c.Name == "ask" && item == c.A:
				answer = urgency[item]
			case c.Name == "urgent" || c.Name == "call" && at == c.A:
				if best == 0 || urgency[item] > urgency[best] || urgency[item] == urgency[best] && k.prefersLater {
					answer, best = item, item
				}
			}
		}
		switch bench[best] = 0; c.Name {
		case "new":
			bench, urgency = append(bench, c.A), append(urgency, c.B+raised[c.A])
		case "raise":
			if k.raisesLaterItems {
				raised[c.A] += c.B
			}
		case "ask", "call", "urgent":
			answers = append(answers, answer)
		}
	}
	return answers
}
