package stacksqueues

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const mostTowers, tallest = 9, 9

func askTowers(f *kit.Frame, heights ...int) []int {
	heights = lesson.BoundedInts(f, "탑의 높이", mostTowers, 1, tallest, heights...)
	if len(slices.Compact(slices.Sorted(slices.Values(heights)))) < len(heights) {
		f.Refuse("탑의 높이: 서로 다른 수를 적으세요.")
	}
	return heights
}

const towerPitch, storey = 36, 20

// A skyline draws towers of up to 9 storeys, with their numbers in a row below.
type skyline struct {
	*kit.Scene
	ground int
}

func newSkyline(storeys, labels []int, colours []kit.Colour, spareColumns int) skyline {
	s := skyline{&kit.Scene{Label: fmt.Sprint("탑의 높이 ", labels), Width: towerPitch * (len(storeys) + spareColumns)}, storey * (slices.Max(storeys) + 1)}
	s.Height, s.Pixels = s.ground+storey, s.Width*5/4
	for i, height := range storeys {
		outline := colours[i]
		if outline == kit.Gray || outline == kit.Paper {
			outline = kit.Hairline
		}
		x, top := i*towerPitch+6, s.ground-height*storey
		s.Add(
			kit.Shape{X: x, Y: top, W: towerPitch - 12, H: height * storey, Fill: colours[i], Stroke: outline},
			kit.Shape{X: x, Y: top, W: towerPitch - 12, H: storey, Text: strconv.Itoa(labels[i]), Size: 13},
			kit.Shape{X: i * towerPitch, Y: s.ground + 2, W: towerPitch, H: storey - 2, Text: fmt.Sprint(i+1, "번"), Size: 13},
		)
	}
	return s
}

// beam goes left from the tower at an index, at y above the ground, to the tower of a number or, for 0, to the edge.
func (s skyline) beam(from, y, receiver int) {
	end := max(receiver*towerPitch-6, 1)
	s.Add(kit.Shape{Path: fmt.Sprintf("M%d %dH%dm7 -4l-7 4l7 4", from*towerPitch+6, s.ground-y, end), Stroke: kit.Orange, Line: 2})
}

// Signal lets the reader try to hit every tower from the right.
var Signal = lesson.Figure{Name: "stack-signal", Title: "오른쪽에서 탑 맞히기", Draw: func(f *kit.Frame) {
	heights := askTowers(f, 7, 3, 9, 5, 8, 2, 6, 4)
	shots, top := f.State("쏜 높이", ""), slices.Max(heights)
	if f.Button("처음부터") || f.Changed("탑의 높이") {
		shots = ""
	}
	if strings.Trim(shots, "0123456789") != "" {
		f.Refuse("쏜 높이의 기록을 읽을 수 없습니다. 「처음부터」를 누르세요.")
	}
	if cell, _, clicked := f.Clicked("신호", top+2, 1); clicked {
		level := strconv.Itoa(max(top-cell[0], 0))
		shots = strings.ReplaceAll(shots, level, "") + level
	}
	f.Set("쏜 높이", shots)

	// A signal flies half a storey above its level, so it never grazes a top.
	receiverAt := func(level int) int {
		return algo.NearestTallerOnLeft(append(slices.Clone(heights), level))[len(heights)]
	}
	colours, hit, reachable := slices.Repeat([]kit.Colour{kit.Gray}, len(heights)), 0, map[int]bool{}
	for level := range top {
		receiver := receiverAt(level)
		if reachable[receiver] = true; strings.Contains(shots, strconv.Itoa(level)) && colours[receiver-1] != kit.Blue {
			colours[receiver-1], hit = kit.Blue, hit+1
		}
	}
	s := newSkyline(heights, heights, colours, 1)
	s.PerRow = 1
	said := "그림을 누르면 오른쪽 끝에서 그 높이로 신호를 쏩니다."
	if shots != "" {
		level := min(int(shots[len(shots)-1]-'0'), top)
		receiver := receiverAt(level)
		if s.beam(len(heights), level*storey+storey/2, receiver); receiver == 0 {
			said = "어느 탑에도 맞지 않았습니다."
		} else {
			said = fmt.Sprintf("%d번 탑에 맞았습니다.", receiver)
		}
		s.Add(kit.Shape{X: len(heights)*towerPitch + 6, Y: s.ground - level*storey - storey/2 - 6, W: 12, H: 12, Round: 6, Fill: kit.Orange, Stroke: kit.Orange})
	}
	s.OnClick("신호", "신호를 쏠 높이를 누르세요.", top+2, 1)
	f.Scene(fmt.Sprintf("맞힌 탑: %d개 중 %d개", len(heights), hit), s.Scene)
	f.Tabulate("탑", "높이", "맞힘")
	for i, height := range heights {
		f.Tabulate(i+1, height, map[kit.Colour]string{kit.Blue: "✓"}[colours[i]])
	}
	switch {
	case hit == len(heights):
		said += " 모든 탑을 맞혔습니다!"
	case hit == len(reachable):
		said += fmt.Sprintf(" 이것이 전부입니다. 회색 탑 %d개는 어느 높이에서도 맞힐 수 없습니다.", len(heights)-hit)
	}
	f.Caption("%s", said)
}}

// drawSignals keeps the order of the heights, and not their proportions.
func drawSignals(f *kit.Frame, heights []int) {
	if len(heights) > mostTowers || slices.Max(heights) > 999 {
		return
	}
	storeys, _ := algo.CompressCoordinates(heights) // they are small
	for i := range storeys {
		storeys[i]++
	}
	s := newSkyline(storeys, heights, slices.Repeat([]kit.Colour{kit.Blue}, len(heights)), 0)
	f.Tabulate("탑", "높이", "받는 탑")
	for i, receiver := range algo.NearestTallerOnLeft(heights) {
		s.beam(i, storeys[i]*storey, receiver)
		f.Tabulate(i+1, heights[i], receiver)
	}
	f.Scene("신호가 가는 곳", s.Scene)
}
