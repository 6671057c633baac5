package judge

import (
	game2048 "github.com/algonote/algonote/internal/lessons/game2048/problems"
	hanoi "github.com/algonote/algonote/internal/lessons/hanoi/problems"
	paper "github.com/algonote/algonote/internal/lessons/paper/problems"
	sums "github.com/algonote/algonote/internal/lessons/sums/problems"
	tromino "github.com/algonote/algonote/internal/lessons/tromino/problems"
)

var lessons = []func() []*Problem{
	hanoi.All,
	paper.All,
	tromino.All,
	sums.All,
	game2048.All,
}
