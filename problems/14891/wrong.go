package p14891

import "slices"

func wrongSolutions() map[string]any {
	return map[string]any{
		"comparing after turning":      machine{comparesLate: true}.score,
		"passing through a still gear": machine{passesStill: true}.score,
		"neighbours turned one way":    machine{keepsWay: true}.score,
	}
}

// A machine with no field set is right.
type machine struct{ comparesLate, passesStill, keepsWay bool }

func (m machine) score(gears [][]int, turns [][2]int) int {
	rotate := func(gear, way int) {
		cut := (8 - way) % 8
		gears[gear] = slices.Concat(gears[gear][cut:], gears[gear][:cut])
	}
	for _, turn := range turns {
		seen := slices.Clone(gears)
		if rotate(turn[0]-1, turn[1]); m.comparesLate {
			seen = gears
		}
		for _, side := range []int{-1, 1} {
			for gear, way := turn[0]-1+side, turn[1]; 0 <= gear && gear < 4; gear += side {
				if !m.keepsWay {
					way = -way
				}
				if seen[gear][4+2*side] != seen[gear-side][4-2*side] {
					rotate(gear, way)
				} else if !m.passesStill {
					break
				}
			}
		}
	}
	return gears[0][0] + 2*gears[1][0] + 4*gears[2][0] + 8*gears[3][0]
}
