// Package dfsbfs holds the figures of the lesson on depth-first and
// breadth-first search.
package dfsbfs

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "10-dfs-bfs", Part: 2, Title: "DFS와 BFS", Teaches: "그래프를 도는 두 순서와 최단 거리",
		Problems: []int{1260, 2178, 2667, 7562, 7576, 1697, 2206}, Thumbnail: MazePlayer.At(13),
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{Painter, Lists, DepthPlayer, BreadthPlayer, Paths, MazePlayer, TomatoPlayer, Work, LateMarks, TomatoWork}
}

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any {
	return map[int]any{
		1260: drawOrders, 2178: drawShortestPath, 2667: drawEstates, 7562: drawJumps,
		7576: drawRipening, 1697: drawChase, 2206: drawBreaking,
	}
}
