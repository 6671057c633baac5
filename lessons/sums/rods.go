package sums

import (
	"fmt"
	"strconv"

	"github.com/algonote/algonote/kit"
)

// drawRods draws each sum of n as a bar cut into its terms, under its group's name.
func drawRods(n int, names []string, groups [][][]int) *kit.Scene {
	const width, height, heading = 240, 18, 26
	s := &kit.Scene{Label: fmt.Sprint(names, groups), Width: width, PerRow: 3}
	unit := min(40, width/n)
	for i, sums := range groups {
		s.Add(kit.Shape{Y: s.Height, W: width, H: heading, Text: fmt.Sprintf("%s: %d가지", names[i], len(sums)), Size: 13})
		s.Height += heading
		for _, sum := range sums {
			x := (width - unit*n) / 2
			for _, term := range sum {
				s.Add(kit.Shape{X: x, Y: s.Height, W: unit*term - 2, H: height - 3, Round: 3, Fill: kit.Hue(term - 1), Text: strconv.Itoa(term), Size: 12})
				x += unit * term
			}
			s.Height += height
		}
	}
	return s
}
