package p14503

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"turning right":            setter.WrongWithin(6, robot{turnsRight: true}.clean),
		"looking before turning":   setter.WrongWithin(6, robot{looksFirst: true}.clean),
		"cleaned cells made walls": setter.WrongWithin(6, robot{neverBacksUp: true}.clean),
		"east and west swapped":    setter.WrongWithin(6, func(r, c, d int, room [][]int) int { return robot{}.clean(r, c, (4-d)%4, room) }),
	}
}

// A robot with no field set is right.
type robot struct{ turnsRight, looksFirst, neverBacksUp bool }

func (b robot) clean(r, c, d int, room [][]int) (cleaned int) {
	dr, dc := [4]int{-1, 0, 1, 0}, [4]int{0, 1, 0, -1}
	for room[r][c] != 1 {
		if room[r][c] == 0 {
			room[r][c] = 2
			cleaned++
		}
		if room[r-1][c]*room[r+1][c]*room[r][c-1]*room[r][c+1] != 0 {
			if r, c = r-dr[d], c-dc[d]; b.neverBacksUp {
				break
			}
			continue
		}
		switch {
		case b.looksFirst && room[r+dr[d]][c+dc[d]] == 0:
		case b.turnsRight:
			d = (d + 1) % 4
		default:
			d = (d + 3) % 4
		}
		if room[r+dr[d]][c+dc[d]] == 0 {
			r, c = r+dr[d], c+dc[d]
		}
	}
	return cleaned
}
